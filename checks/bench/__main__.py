import sys
import tempfile
from pathlib import Path

from support.program import Program

from . import broadcast, coach, disk, fit, history, places, riding, soak, strength

GROUPS = [riding, disk, broadcast, fit, history, coach, strength, places, soak]
BENCHMARKS = [benchmark for group in GROUPS for benchmark in group.ALL]

for benchmark in BENCHMARKS:
    if sys.argv[1:] and benchmark.__name__ not in sys.argv[1:]:
        continue
    print(f"{benchmark.__name__}:", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        program = Program(Path(folder) / "data")
        try:
            benchmark(program, Path(folder))
        finally:
            program.close()
