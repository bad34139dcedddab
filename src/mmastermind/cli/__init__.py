"""The `mastermind` command: one module for each subcommand, and what they share."""
