//! Draws the README's picture from the real console: `cargo run -p manual > docs/console.svg`.

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

struct Scene {
    args: &'static str,
    /// What is typed, with a comma for Enter.
    answers: &'static str,
    /// The picture starts at the last line that has this.
    first_line: &'static str,
}

const SCENES: [Scene; 3] = [
    Scene {
        args: "bowling --seed 1",
        answers: "2,Home,Away,10,7,3,9,0,10,10,8,1,10,10,7,2,10,8,2,9,1,10,6,",
        first_line: "Bowling ·",
    },
    Scene { args: "gostop --seed 3", answers: ",,1,1,1,1,", first_line: "Player 1  " },
    Scene { args: "tcg --seed 3", answers: ",1,1,1,1,1,2,3,1,1,1,1,", first_line: "Bot ○" },
];

fn main() -> Result<(), Box<dyn Error>> {
    let screens = SCENES.iter().map(last_screen).collect::<Result<Vec<_>, _>>()?;
    print!("{}", anstyle_svg::Term::new().render_svg(&screens.join("\n")));
    Ok(())
}

fn last_screen(scene: &Scene) -> Result<String, Box<dyn Error>> {
    let mut arcade = Command::new(env!("CARGO"))
        .args("run --quiet --package arcade -- --lang en".split(' ').chain(scene.args.split(' ')))
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    arcade
        .stdin
        .take()
        .ok_or("no input")?
        .write_all(scene.answers.replace(',', "\n").as_bytes())?;
    let transcript = String::from_utf8(arcade.wait_with_output()?.stdout)?;
    let lines: Vec<_> = transcript.lines().collect();
    let is_first =
        |line: &&str| anstream::adapter::strip_str(line).to_string().contains(scene.first_line);
    let first = lines.iter().rposition(is_first).ok_or(scene.first_line)?;
    Ok(format!("$ arcade {}\n{}\n", scene.args, lines[first..].join("\n")))
}
