"""The grid's two drawings: the houses and the pair grid."""
