"""N-queens, classic and with regions."""
