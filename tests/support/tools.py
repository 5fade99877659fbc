"""Programs beyond Python and git. A test that lacks one is skipped, except under `.ci/run`, which installs them all."""

import importlib
import os
import shutil

import pytest

from tests.support.workspace import BIN, CHECKOUT

# Set by `.ci/run`: every tool is required, and soak tests take their full size.
FULL = os.environ.get("ARG_TEST_FULL") == "1"

_NPM = CHECKOUT / ".tools/npm/node_modules"
_PATH = os.pathsep.join(map(str, [BIN, CHECKOUT / ".tools/conda/bin", _NPM / ".bin", os.environ["PATH"], "/usr/sbin"]))


def lacking(what):
    if FULL:
        pytest.fail(f"{what} is required here")
    pytest.skip(f"needs {what}, which .ci/run installs")


def heavy(what):
    """Keeps `make test` short also where everything is installed."""
    if not FULL:
        pytest.skip(f"drives {what}, so it runs under .ci/run or with ARG_TEST_FULL=1")


def program(name):
    """The path of a program."""
    return shutil.which(name, path=_PATH) or lacking(name)


def npm_file(path):
    """A file inside an npm package, such as `axe-core/axe.min.js`."""
    return _NPM / path if (_NPM / path).exists() else lacking(f"npm's {path}")


def module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return lacking(f"the Python package {name}")
