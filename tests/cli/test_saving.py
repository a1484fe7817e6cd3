"""`play` loses no game, and no other file."""

import os
import resource
import signal
import unittest

from harness import PACHISI, RECORD, START, Case
from transcripts import shell

NEW = ["play", START, "--seed=4"]


class Saving(Case):
    def test_a_resumed_game_goes_on_as_it_would_have(self):
        self.pachisi(*NEW, "--bots=human,random", "--save=whole", stdin="1\n" * 6)
        last = self.lines(*NEW, "--bots=human,random", stdin="1\n" * 3)[-1]
        self.assertEqual(last, "Saved. To resume: pachisi play game-1.pachisi")
        self.pachisi("play", "game-1.pachisi", stdin="1\n1\n1\nquit\n1\n")
        self.assertEqual(self.read("game-1.pachisi"), self.read("whole"))
        self.assertEqual(self.files(), ["game-1.pachisi", "whole"])

    def test_a_signal_at_the_prompt_saves(self):
        self.pachisi(*NEW, "--save=expected", stdin="1\n")
        for number, sent in enumerate([signal.SIGINT, signal.SIGTERM, signal.SIGHUP], 1):
            terminal = self.terminal(*NEW, "--pace=0")
            terminal.read_until("South> ")
            terminal.type("1\n")
            terminal.read_until("South> ")
            terminal.process.send_signal(sent)
            self.assertEqual(terminal.finish()[0], 0)
            self.assertEqual(self.read(f"game-{number}.pachisi"), self.read("expected"))

    def test_ctrl_c_while_the_bots_play_saves(self):
        terminal = self.terminal(*NEW, "--bots=greedy", "--pace=60000")
        terminal.read_until("South to throw.\n")
        terminal.process.send_signal(signal.SIGINT)
        self.assertEqual(terminal.finish()[0], 0)
        self.assertEqual(self.lines("check", "game-1.pachisi"), [START, "*"])

    def test_the_file_is_current_at_every_prompt(self):
        terminal = self.terminal(*NEW, "--pace=0", "--save=kept")
        terminal.read_until("South> ")
        terminal.type("pass\n")
        terminal.read_until("South> ")
        self.assertRegex(self.read("kept"), r"\nS \d+ pass\nE ")

    def test_a_closed_pipe_saves(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.pachisi(*NEW, status=2, stdout=writer)
        os.close(writer)
        self.assertEqual(self.lines("check", "game-1.pachisi")[1], "*")

    def test_other_files_are_left_alone(self):
        self.write("game-1.pachisi", "a shopping list")
        self.write("theirs", RECORD)
        self.assertIn("theirs exists", self.complaint(*NEW, "--save=theirs"))
        self.assertIn(
            "`save! theirs` replaces it", self.pachisi(*NEW, stdin="save theirs\n").stdout
        )
        self.pachisi("play", "theirs", stdin="1\n")
        annotated = self.read("game-2.pachisi") + "# a bold start\n"
        self.pachisi("play", self.write("game-2.pachisi", annotated), stdin="1\n")

        self.assertEqual(self.files(), [*(f"game-{n}.pachisi" for n in (1, 2, 3, 4)), "theirs"])
        self.assertEqual(self.read("game-1.pachisi"), "a shopping list")
        self.assertEqual(self.read("game-2.pachisi"), annotated)
        self.assertEqual(self.read("theirs"), RECORD)

    def test_a_file_changed_during_the_game_is_left_alone(self):
        terminal = self.terminal(*NEW, "--pace=0", "--save=kept")
        terminal.read_until("South> ")
        self.write("kept", RECORD)
        terminal.type("quit\n")
        self.assertIn("pachisi play game-1.pachisi", terminal.finish()[1])
        self.assertEqual(self.read("kept"), RECORD)

    def test_replacing_on_request_keeps_the_link_and_the_mode(self):
        target = self.folder / self.write("theirs", RECORD)
        target.chmod(0o640)
        (self.folder / "link").symlink_to("theirs")
        self.pachisi(*NEW, stdin="save! link\n")
        self.assertIn('[Seed "4"]', self.read("theirs"))
        self.assertEqual((self.files(), target.stat().st_mode & 0o777), (["link", "theirs"], 0o640))
        self.pachisi("play", self.write("theirs", RECORD), "--save=theirs")
        self.assertIn("[Bots ", self.read("theirs"))

    def test_the_command_to_resume_works_as_printed(self):
        (self.folder / "my game").symlink_to(PACHISI)
        first = shell("echo \"save -Asha's game\" | './my game' play", str(self.folder))
        command = first.stdout.rpartition("To resume: ")[2]
        self.assertEqual(command, "'./my game' play './-Asha'\\''s game'\n")
        self.assertEqual(shell(command, str(self.folder)).returncode, 0)
        self.assertEqual(self.files(), ["-Asha's game", "my game"])

    def test_a_path_that_cannot_be_written(self):
        self.assertIn("no/where", self.complaint(*NEW, "--save=no/where"))
        text = self.pachisi(*NEW, stdin="save no/where\nsave! .\n").stdout
        self.assertEqual((text.count("Not saved: "), self.files()), (2, ["game-1.pachisi"]))

    def test_a_full_disk_leaves_the_old_save_whole_and_prints_the_record(self):
        self.pachisi(*NEW, "--save=kept")
        before = self.read("kept")

        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))

        result = self.pachisi("play", "kept", status=2, stdin="1\n", preexec_fn=fill_disk)
        self.assertEqual((self.files(), self.read("kept")), (["kept"], before))
        self.assertIn("cannot be saved", result.stderr)
        self.assertIn(before.rstrip() + " 0-", result.stderr)


if __name__ == "__main__":
    unittest.main()
