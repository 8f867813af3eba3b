import re
import runpy
import tomllib
from importlib.metadata import Distribution, packages_distributions
from pathlib import Path

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "notices.py"))


def test_the_notices_cover_what_the_app_needs_and_not_its_test_tools():
    needed, text = SCRIPT["dependencies"]("puzzle-explorer"), SCRIPT["notices"]()
    assert {"pyside6-essentials", "shiboken6", "z3-solver", "numpy", "mdurl"} <= needed.keys()
    assert "pytest" not in needed
    assert all(f"\n{name} {package.version}\n" in text for name, package in needed.items())
    assert "Permission is hereby granted" in text.split("\nrich ")[1][:2000]


def test_qt_is_named_under_the_lgpl_where_its_wheel_holds_only_the_commercial_licence(tmp_path):
    folder = tmp_path / "shiboken6-6.8.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Name: shiboken6\nVersion: 6.8\n")
    (folder / "LicenseRef-Qt-Commercial.txt").write_text("For holders of a commercial licence.")
    (folder / "RECORD").write_text(f"{folder.name}/LicenseRef-Qt-Commercial.txt,,\n")
    section = SCRIPT["_package"]("shiboken6", Distribution.at(folder))
    assert "Lesser General Public License" in section and "commercial" not in section


def test_the_full_text_of_the_lgpl_is_there_on_any_system():
    assert "4. Combined Works." in SCRIPT["notices"]().split("\nLGPL-3.0\n")[1]


def test_each_declared_package_is_imported():
    root = Path(__file__).parents[2]
    source = "\n".join(path.read_text("utf-8") for path in (root / "app").rglob("*.py"))
    used = {
        SCRIPT["_normal"](package)
        for module, packages in packages_distributions().items()
        for package in packages
        if f"import {module}" in source or f"from {module}" in source or f'"{module}"' in source
    }
    declared = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert {SCRIPT["_normal"](re.split("[<>=;]", line)[0]) for line in declared} <= used
