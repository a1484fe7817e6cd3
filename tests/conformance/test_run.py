"""The runner passes this library's adapter, the one argument, and fails programs that are wrong."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ADAPTER = sys.argv.pop(1)


def run(*arguments):
    command = [sys.executable, HERE / "run", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def run_shell(script, *options):
    """Run the cases for castles against a shell script, in which "$0" is the adapter."""
    return run(*options, "--file", HERE / "10-castles.tsv", "sh", "-c", script, ADAPTER)


class Runner(unittest.TestCase):
    def expect(self, done, status, pattern):
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertRegex(done.stdout + done.stderr, pattern)

    def test_this_library_passes(self):
        self.expect(run(ADAPTER), 0, r"\A\d{4} right, 0 wrong, 0 skipped\n\Z")

    def test_a_wrong_rule_fails_and_is_shown(self):
        done = run_shell('sed s/castle=block/castle=refuse/ | "$0"')
        self.expect(done, 1, r"10-castles.tsv:\d+: block: it cannot be passed\n  start +0,0,0,23/")
        self.expect(done, 1, r"answer +illegal 10 castle-blocks\n  but got +legal\n")

    def test_a_rule_that_is_wrong_for_one_seat_fails(self):
        done = run_shell("sed 's/ W 3 rules=castle=block/ W 3/' | \"$0\"")
        self.expect(done, 1, r"it cannot be passed \(South as West\)\n  start +0,0,0,8/")
        self.assertNotIn("South as East", done.stdout)

    def test_skipped_cases_are_counted(self):
        done = run_shell("\"$0\" | sed 's/^illegal.*/skip/'")
        self.expect(done, 0, r"[1-9]\d* right, 0 wrong, [1-9]\d* skipped")

    def test_skipping_everything_fails(self):
        self.expect(run_shell("sed 's/.*/skip/'"), 1, r"\A0 right, 0 wrong")

    def test_too_few_answers_fail(self):
        done = run_shell('"$0" | sed -n 1,4p')
        self.expect(done, 1, r"without an answer is 10-castles.tsv:\d+: a refused landing")

    def test_too_many_answers_fail(self):
        self.expect(run_shell('"$0"; echo done'), 1, "lines came back")

    def test_a_program_that_ends_badly_fails(self):
        self.expect(run_shell('"$0"; exit 3'), 1, "ended with status 3")

    def test_a_program_that_hangs_fails(self):
        self.expect(run_shell("exec sleep 60", "--timeout", "0.1"), 1, "did not end")

    def test_a_missing_program_is_named(self):
        self.expect(run(HERE / "absent"), 2, "absent")

    def test_a_malformed_case_is_named(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "short.tsv")
            path.write_text("# a comment\nname\tnew standard\trules\tstandard\n")
            self.expect(run("--file", path, ADAPTER), 2, "short.tsv:2: a case has five columns")


if __name__ == "__main__":
    unittest.main()
