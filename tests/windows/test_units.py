"""The unit tests, built for Windows, on a machine that has only loopback."""

import os
import subprocess

from lan import main
from programs import ProgramTest
from wine import BUILD, Wine


class UnitTest(ProgramTest):
    def test_all_pass(self):
        wine = Wine(self, {**self.env, "TMPDIR": str(self.home)})
        ctest = ["ctest", "--test-dir", BUILD, "-R", "^unit/", "--no-tests=error",
                 "--timeout", "600", "--output-on-failure", "--parallel", str(2 * os.cpu_count())]
        self.assertEqual(subprocess.run(ctest, env=wine.env, check=False).returncode, 0)


if __name__ == "__main__":
    main()
