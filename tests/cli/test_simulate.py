"""Many games between bots."""

import unittest

from harness import Case, output_of

RUN = ["simulate", "--bots=greedy,random", "--seed=9", "--swap"]


def totals(result):
    sides = [side[key] for side in result["sides"] for key in ("wins", "captures")]
    whole = [result[key] for key in ("games", "draws", "unfinished", "events")]
    return [int(number) for number in sides + whole]


class Simulate(Case):
    def test_threads_change_nothing(self):
        one, *others = (self.lines(*RUN, "--games=150", f"--threads={n}") for n in (1, 2, 7, 200))
        self.assertEqual(others, [one] * 3)

    def test_shards_add_up(self):
        whole = self.json(*RUN, "--games=60")
        shards = [self.json(*RUN, "--games=23"), self.json(*RUN, "--first=23", "--games=37")]
        self.assertEqual(totals(whole), [a + b for a, b in zip(*map(totals, shards), strict=True)])
        self.assertEqual(whole["shortest"], min(shard["shortest"] for shard in shards))
        self.assertEqual(whole["longest"], max(shard["longest"] for shard in shards))
        self.assertNotEqual(totals(whole), totals(self.json(*RUN[:2], "--swap", "--games=60")))

    def test_game_n_is_the_librarys(self):
        last = 2**64 - 1
        for rules, bots, swap, number, seated, teams in [
            ("standard", "greedy,random", False, 5, "greedy,random", ["SN", "EW"]),
            ("standard", "greedy,random", True, 4, "greedy,random", ["SN", "EW"]),
            ("standard", "greedy,random", True, last, "random,greedy", ["EW", "SN"]),
            (
                "mitra",
                "greedy,random,random,random",
                True,
                1,
                "random,greedy,random,random",
                ["EW", "SN"],
            ),
            ("players=2-solo", "greedy,random", True, 3, "random,greedy", ["N", "S"]),
            (
                "players=3-solo",
                "greedy,random,random",
                True,
                5,
                "random,random,greedy",
                ["N", "S", "E"],
            ),
            ("finished=partner", "random", False, 2, "random", ["SN", "EW"]),
        ]:
            with self.subTest(rules=rules, number=number):
                game = output_of("tests/cli/play_out", rules, seated, last, number)
                winners, events, *captures = game.split()
                expected = []
                for team in teams:
                    expected += [team == winners, sum(int(captures["SENW".index(s)]) for s in team)]
                arguments = [
                    f"--rules={rules}",
                    f"--bots={bots}",
                    f"--seed={last}",
                    f"--first={number}",
                ]
                result = self.json("simulate", "--games=1", *arguments, *["--swap"] * swap)
                self.assertEqual(totals(result), [*expected, 1, 0, 0, int(events)])
                self.assertEqual((result["seed"], result["first"]), (str(last), str(number)))

    def test_the_table_says_what_the_json_says(self):
        result = self.json(*RUN, "--games=50")
        text = self.pachisi(*RUN, "--games=50").stdout
        for side in result["sides"]:
            self.assertEqual(side["rate"], int(side["wins"]) / 50)
            self.assertRegex(
                text,
                rf"{side['bots']} +{side['wins']} +{100 * side['rate']:.1f}% "
                rf"\( ?{100 * side['low']:.1f} to +{100 * side['high']:.1f}\) +"
                rf"{int(side['captures']) / 50:.2f}\n",
            )

    def test_draws_are_counted(self):
        result = self.json("simulate", "--games=40", "--bots=random", "--rules=last-square=exact")
        wins = sum(int(side["wins"]) for side in result["sides"])
        self.assertGreater(int(result["draws"]), 0)
        self.assertEqual(wins + int(result["draws"]), 40)

    def test_a_game_without_end_does_not_end_the_run(self):
        # Greedy passes rather than laps, so two seats that have not captured can wait for ever.
        arguments = ["simulate", "--games=30", "--rules=players=2-solo,must-capture=yes"]
        result = self.json(*arguments)
        wins = sum(int(side["wins"]) for side in result["sides"])
        self.assertLess(wins, 30)
        self.assertEqual(int(result["unfinished"]), 30 - wins)
        self.assertLess(int(result["events"]), 1_000_000)
        self.assertRegex(self.lines(*arguments)[-1], f"^unfinished .* {30 - wins}$")

    def test_the_bar_is_only_for_a_terminal(self):
        plain = self.pachisi(*RUN, "--games=20")
        self.assertEqual(plain.stderr, "")
        status, text = self.terminal(*RUN, "--games=20").finish()
        self.assertEqual(status, 0)
        self.assertRegex(text, r"^\[\.{40}\] +0%")
        self.assertTrue(text.endswith("\x1b[K" + plain.stdout))

    def test_refusals(self):
        for arguments, cause in [
            (["--bots=strnog"], "did you mean `strong`?"),
            (["--bots=human"], "is not one of random, greedy, strong"),
            (["--bots=greedy,"], "`` is not one of"),
            (["--bots=greedy,greedy,greedy"], "3 names do not fit 2 sides in 4 seats"),
            (["--bots=" + ",".join(["greedy"] * 5)], "5 names do not fit"),
            (["--bots=greedy,random", "--rules=humphries"], "2 names do not fit 4 sides"),
            ([f"--first={2**64 - 1}", "--games=2"], "past the last game"),
        ]:
            self.assertIn(cause, self.complaint("simulate", *arguments))


if __name__ == "__main__":
    unittest.main()
