//! The game as one would write it first.

use baseball::Code;

/// Strikes and balls, by crossing digits off.
pub fn answer(secret: Code, guess: Code) -> (u8, u8) {
    let pairs = secret.digits().iter().zip(guess.digits());
    let (mut hidden, guessed): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
    let strikes = secret.length() - hidden.len();
    let mut balls = 0;
    for digit in guessed {
        if let Some(place) = hidden.iter().position(|&other| other == digit) {
            hidden.remove(place);
            balls += 1;
        }
    }
    (strikes as u8, balls)
}
