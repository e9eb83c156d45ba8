"""What Tensile's configs say that has no direct counterpart here."""
