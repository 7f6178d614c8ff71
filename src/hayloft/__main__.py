"""`python -m hayloft` is the `hayloft` command."""

from hayloft.cli import main

if __name__ == "__main__":
    main()
