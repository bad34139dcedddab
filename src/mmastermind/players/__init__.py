"""The CodeMaker and CodeBreaker roles, and the programs that fill them."""
