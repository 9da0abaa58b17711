//! A scorer that follows the rule book frame by frame and shares nothing with the crate's.

use bowling_score::Rules;

/// The running totals of these counts, or `None` if they are impossible.
pub fn running_totals(rules: Rules, counts: &[u8]) -> Option<[Option<u16>; 10]> {
    let full = if rules == Rules::FivePin { 15 } else { 10 };
    let per_rack =
        if matches!(rules, Rules::Candlepin | Rules::Duckpin | Rules::FivePin) { 3 } else { 2 };

    let mut racks: Vec<Vec<u8>> = Vec::new();
    for &count in counts {
        let is_open = |rack: &&mut Vec<u8>| rack.len() < per_rack && rack.iter().sum::<u8>() < full;
        match racks.last_mut().filter(is_open) {
            Some(rack) => rack.push(count),
            None if rules == Rules::NoTap && count == 9 => racks.push(vec![10]),
            None => racks.push(vec![count]),
        }
    }
    let values: &[u8] = if rules == Rules::FivePin { &[2, 3, 5, 3, 2] } else { &[1; 10] };
    let possible = |rack: &Vec<u8>| match rules {
        Rules::FivePin => can_fall(values, &mut rack.clone()),
        _ => rack.iter().sum::<u8>() <= 10,
    };
    if !racks.iter().all(possible) {
        return None;
    }

    let balls: Vec<u16> = racks.concat().into_iter().map(u16::from).collect();
    let (mut totals, mut total, mut start) = ([None; 10], Some(0), 0);
    for (frame, rack) in racks.iter().take(10).enumerate() {
        let cleared = rack.iter().sum::<u8>() == full;
        let counted = if cleared && rules != Rules::CurrentFrame {
            3
        } else if cleared {
            rack.len()
        } else {
            per_rack
        };
        let score = match (rules, cleared, rack.len()) {
            (Rules::CurrentFrame, true, 1) => Some(30),
            (Rules::CurrentFrame, true, _) => Some(10 + balls[start]),
            _ => balls.get(start..start + counted).map(|balls| balls.iter().sum()),
        };
        total = total.zip(score).map(|(total, score)| total + score);
        totals[frame] = total;
        if frame == 9 && balls.len() > start + counted {
            return None;
        }
        start += rack.len();
    }
    Some(totals)
}

/// Whether the pins can be shared out so that each ball gets its count.
fn can_fall(pins: &[u8], balls: &mut [u8]) -> bool {
    let Some((&pin, rest)) = pins.split_first() else { return balls.iter().all(|&ball| ball == 0) };
    can_fall(rest, balls)
        || (0..balls.len()).any(|ball| {
            let mut left = balls.to_vec();
            left[ball] = left[ball].wrapping_sub(pin);
            balls[ball] >= pin && can_fall(rest, &mut left)
        })
}

/// Every finished game that starts with these counts, and its score.
pub fn finishes(rules: Rules, counts: &[u8]) -> Vec<(Vec<u8>, u16)> {
    match running_totals(rules, counts) {
        None => Vec::new(),
        Some([.., Some(total)]) => vec![(counts.to_vec(), total)],
        Some(_) => {
            (0..=15).flat_map(|count| finishes(rules, &[counts, &[count]].concat())).collect()
        }
    }
}
