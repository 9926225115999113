//! What has to hold at any size, on any terminal and with any text.

use dicerace_shared::Effect;
use ratatui::style::Color;

use super::*;
use crate::screen::motion::Pose;
use crate::screen::theme::MARKS;
use crate::screen::track::Track;

fn every_game() -> impl Iterator<Item = Rules> {
    let tiny =
        b"finish = 1\nracers = [{ name = 'A', dice = '10d100' }, { name = 'B', dice = 'd2' }]";
    let tiny = Rules::from_toml("tiny", tiny).unwrap();
    Rules::built_ins().map(|(_, rules)| rules).chain(long_tracks()).chain([tiny])
}

/// Sizes on both sides of each change of layout.
fn sizes() -> impl Iterator<Item = (u16, u16)> {
    let tiny = [0, 1, 7].into_iter().flat_map(|width| [0, 1, 3, 6].map(|height| (width, height)));
    tiny.chain([(250, 1), (1, 100), (7, 24), (36, 12), (36, 15), (70, 6), (70, 15), (100, 36)])
}

#[test]
fn a_game_survives_any_size() {
    for rules in every_game() {
        let mut table = Table::hosting(&rules);
        let steps: [fn(&mut Table); 4] = [
            |_| {},
            |table| {
                table.start();
                table.play(3);
                table.now -= 2 * SECOND - SECOND / 10;
            },
            |table| drop(table.finish(Verdict::Failed("turn 1 differs".into()))),
            |table| drop((table.press('q'), table.press('?'))),
        ];
        for step in steps {
            step(&mut table);
            for (width, height) in sizes() {
                // The themes differ only where there is room for a picture.
                for &theme in &[BARE, PAINTED][..1 + usize::from(width >= 7 && height >= 6)] {
                    let screen = lines(&table.draw(theme, width, height));
                    assert!(
                        width < 36 || height < 4 || screen.contains(['?', 'E']),
                        "no keys:\n{screen}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_narrow_window_cuts_no_figure_short() {
    let screen = lines(&Table::racing(&built_in("ladders")).draw(SKETCHED, 42, 14));
    assert_eq!(screen.matches("square 0").count(), 2, "{screen}");
    assert_eq!(screen.matches(" of 1").count(), screen.matches(" of 100").count(), "{screen}");
}

#[test]
fn the_menu_survives_any_size() {
    for keys in ["", " ", " jjj", " jjjj", " k", " k text", "jjj text", "jjjj "] {
        let mut menu = Menu::new("Ada".into());
        navigate(&mut menu, keys);
        for (width, height) in sizes() {
            let screen = lines(&frame(PAINTED, width, height, |buffer| menu.draw(PAINTED, buffer)));
            assert!(width < 36 || height < 6 || screen.contains("dicerace"), "{screen}");
        }
    }
}

#[test]
fn both_racers_show_without_colour_even_on_one_square() {
    for rules in every_game() {
        let state = Race::new(&rules, &TestDice::default().proof(1)).state();
        for square in [rules.start, (rules.start + rules.finish) / 2, rules.finish + 1] {
            for (theme, marks) in [(PAINTED, MARKS), (SKETCHED, MARKS), (BARE, ["@", "&"])] {
                let track =
                    Track { rules: &rules, state: &state, poses: [Pose::at(square); 2], theme };
                let draw = |buffer: &mut Buffer| {
                    ratatui::widgets::Widget::render(track, buffer.area, buffer)
                };
                let picture = lines(&frame(theme, 50, 21, draw));
                assert!(marks.iter().all(|mark| picture.contains(mark)), "on {square}:\n{picture}");
            }
        }
    }
}

#[test]
fn a_modest_terminal_gets_only_what_it_can_show() {
    for rules in every_game() {
        let mut table = Table::racing(&rules);
        table.play(8);
        for cell in table.draw(SKETCHED, 80, 24).content {
            assert!(
                ![cell.fg, cell.bg]
                    .iter()
                    .any(|it| matches!(it, Color::Indexed(_) | Color::Rgb(..)))
            );
        }
        table.finish(Verdict::Verified);
        let bare = table.draw(BARE, 120, 40);
        assert!(bare.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        // Any glyph of ours that had no stand-in would be one more question mark.
        let [bare, full] = [lines(&bare), lines(&table.draw(SKETCHED, 120, 40))];
        assert!(bare.is_ascii(), "{bare}");
        assert_eq!(bare.matches('?').count(), full.matches('?').count(), "{bare}");
    }
}

#[test]
fn wide_and_combining_names_move_nothing_else() {
    for id in ["hill", "investors"] {
        let draw = |name: &str| {
            let mut table = Table::hosting(&built_in(id));
            table.seat(Racer::First, name);
            table.start();
            table.play(2);
            table.draw(PAINTED, 80, 24)
        };
        let usual = draw("Ada");
        for name in ["亀".repeat(24), "e\u{301}".repeat(12), "👩\u{200D}🚀".repeat(8)] {
            let changes =
                usual.diff(&draw(&name)).iter().map(|&(x, y, _)| (x, y)).collect::<Vec<_>>();
            let (left, row) = changes[0];
            assert!(changes.iter().all(|&(x, y)| y == row && x < left + 22), "{name}: {changes:?}");
        }
    }
}

#[test]
fn escape_and_direction_codes_never_reach_the_terminal() {
    let mut table = Table::hosting(&built_in("hill"));
    table.seat(Racer::Second, "a\x1b[2J\u{202E}b\u{9b}");
    table.send(Update::Notice("c\u{2066}\x07d".into()));
    let screen = table.screen().replace('\n', "");
    assert!(screen.contains("[2J"));
    assert_eq!(dicerace_shared::printable(&screen), screen);
}

#[test]
fn a_forged_record_is_drawn_and_flagged() {
    for rules in every_game() {
        let mut forged = record(&rules);
        let turn = &mut forged.turns[0];
        (turn.positions, turn.steps, turn.draws) = ([u32::MAX, 0], i32::MIN, vec![0, u32::MAX]);
        turn.effects = vec![
            Effect::Jump { from: u32::MAX, to: 0 },
            Effect::Build { square: 2, cost: u32::MAX, houses: u32::MAX },
        ];
        let mut table = Table::replaying(forged);
        table.press('q');
        table.controls.step(1, table.now);
        for _ in 0..5 {
            for theme in [PAINTED, BARE] {
                assert!(lines(&table.draw(theme, 80, 24)).contains("DICE CHECK FAILED"));
            }
            table.now += SECOND / 5;
        }
    }
}
