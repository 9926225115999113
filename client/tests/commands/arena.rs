use std::fs;

use crate::support::*;

const ARENA: &str = "arena --listen 127.0.0.1:0 --csv results.csv";

#[test]
fn guests_stay_to_the_end_and_every_race_is_in_the_table() {
    let home = Home::new();
    let mut organiser = home.start(&format!("{ARENA} --players 3 --minutes 60"));
    let [link, watch] = organiser.links();
    let onlooker = home.start(&format!("watch {watch}")).end_input();
    let guests = ["Ada", "Bo", "Cy"]
        .map(|name| home.start(&format!("join {link} --name {name}")).end_input());
    home.run(&format!("join {link} --name Di --races 1")).with(0, VERIFIED);
    guests.iter().for_each(|guest| _ = guest.says_times(VERIFIED, 2));

    organiser.types("rename 0 Someone\nlock\nend\n");
    organiser.exit().with(0, "Someone: ");
    onlooker.exit().with(0, "The arena is over");
    let exits = guests.map(Running::exit);
    exits.iter().for_each(|exit| _ = exit.with(0, "The arena is over"));
    let verified: usize = exits.iter().map(|exit| exit.stderr.matches(VERIFIED).count()).sum();
    let table = fs::read_to_string(home.path("results.csv")).unwrap();
    let seats = table.lines().skip(1).flat_map(|row| row.split(',').skip(1).take(2));
    assert_eq!(seats.filter(|name| !name.contains("Computer")).count(), verified + 1, "{table}");
    assert_eq!(home.files_in("games").len(), 1, "only Di's place is kept");
}

#[test]
fn an_organiser_and_a_guest_who_are_killed_come_back() {
    let (school, home) = (Home::new(), Home::new());
    let mut organiser = school.start(ARENA);
    let [link, _] = organiser.links();
    let guest = home.start(&format!("join {link}"));
    organiser.says("Ada is in");
    organiser.types("start\n");
    guest.says(YOUR_TURN);
    guest.kill();
    organiser.kill();

    let mut organiser = school.start("resume");
    organiser.says("under way").says("Ada is in");
    let guest = home.start("resume").end_input();
    guest.says(VERIFIED);
    organiser.types("end\n");
    guest.exit().with(0, "The arena is over");
    organiser.exit().with(0, "The results are in");
    assert!(fs::read_to_string(school.path("results.csv")).unwrap().contains("Ada"));
}

#[test]
fn a_table_that_could_not_be_saved_is_refused_at_the_start() {
    Home::new().run("arena --players 2 --csv nowhere/results.csv").with(1, "folder does not exist");
    Home::new().run("arena --minutes 0").with(2, "more than 0 minutes");
}
