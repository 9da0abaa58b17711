/// Whether `character` could disturb a terminal: a control character, or a mark that reorders the text after it. No
/// name that a game accepts holds one.
///
/// ```
/// use game_core::is_unprintable;
///
/// assert!(is_unprintable('\x1b') && is_unprintable('\u{202e}'));
/// assert!(!"Pokémon 고스톱".contains(is_unprintable));
/// ```
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
