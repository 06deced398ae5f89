"""Going over a finished hand with every card face up."""
