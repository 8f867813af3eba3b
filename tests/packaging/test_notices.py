import runpy
from pathlib import Path


def test_the_notices_cover_what_the_app_needs_and_not_its_test_tools():
    script = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "notices.py"))
    needed, text = script["dependencies"]("puzzle-explorer"), script["notices"]()
    assert {"pyside6-essentials", "shiboken6", "z3-solver", "numpy", "mdurl"} <= needed.keys()
    assert "pytest" not in needed
    assert all(f"\n{name} {package.version}\n" in text for name, package in needed.items())
    assert "Permission is hereby granted" in text.split("\nrich ")[1][:2000]
