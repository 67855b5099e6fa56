"""Do three hundred hand-ins take about ten times as long as thirty?

python -m benchmarks.grading
"""

import tempfile
import time
from pathlib import Path

import forbidden_nb as fnb
from tools.example_class import write_class


def seconds_to_grade(folder):
    start = time.process_time()
    fnb.grade(folder).save()
    return time.process_time() - start


def main():
    seconds = {}
    for size in (30, 300):
        with tempfile.TemporaryDirectory() as folder:
            write_class(Path(folder), size)
            seconds[size] = min(seconds_to_grade(folder) for _try in range(2))
        print(f"{size:4} hand-ins {seconds[size]:6.1f} CPU-seconds")
    print(f"{seconds[300] / seconds[30]:.1f} times as long")


if __name__ == "__main__":
    main()
