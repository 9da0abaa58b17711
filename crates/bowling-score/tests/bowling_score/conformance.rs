use bowling_score::{Ball, Format, Lineup, Rules, Team};
use game_testkit::{Suite, Violation};

const NEVER_LEGAL: [Ball; 3] = [Ball::Count(16), Ball::Count(19), Ball::Split(9)];

#[test]
fn a_game_conforms() -> Result<(), Violation> {
    for rules in Rules::ALL {
        let suite = Suite::new(&rules).also_try(NEVER_LEGAL);
        suite.rules()?;
        suite.views(&())?;
        suite.allocations()?;
    }
    Ok(())
}

#[test]
fn a_match_conforms() -> Result<(), Violation> {
    for (rules, format) in [(Rules::Traditional, Format::Regular), (Rules::FivePin, Format::Baker)]
    {
        let teams = [Team::new("North", ["A", "B"]), Team::from("C")];
        let lineup = Lineup::new(rules, teams).unwrap().with_format(format).with_games(2).unwrap();
        let suite = Suite::new(&lineup).games(4).also_try(NEVER_LEGAL);
        suite.rules()?;
        suite.views(&())?;
        suite.allocations()?;
    }
    Ok(())
}
