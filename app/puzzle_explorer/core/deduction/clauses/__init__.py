"""Deduction for kinds whose cells are Boolean and fall into groups that hold exactly one: grids and queens."""
