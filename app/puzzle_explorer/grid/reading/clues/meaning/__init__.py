"""From a tree to the rules that it could stand for."""
