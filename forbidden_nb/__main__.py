"""`python -m forbidden_nb` is the `forbidden-nb` command, for when that is not on the PATH."""

from forbidden_nb.cli import main

if __name__ == "__main__":
    main(prog_name="forbidden-nb")
