//! The slips that a [pattern](crate::pattern) describes. Where two rules give the same text, the
//! earlier one names the mistake.

use crate::code::Code;
use crate::edit::Edit;
use crate::kind::*;
use crate::pattern::Rule;

#[rustfmt::skip]
pub const LIKELY: &[Rule] = &[
    Rule(TOO_FAR,     "..=",                              ".."),
    Rule(STOPS_EARLY, "../to $sum << - 1 >>",             ""),
    Rule(STOPS_EARLY, "..",                               "..="),
    Rule(TOO_FAR,     "../to $sum << + 1 >>",             ""),
    Rule(TOO_FAR,     "../to << $sum >>",                 "$sum - 1"),
    Rule(STOPS_EARLY, "to << $sum >>",                    "$sum + 1"),
    Rule(START,       "in/from << 1 >>",                  "0"),
    Rule(START,       "in/from << 0 >> ..=/to $number",   "-1"),
    Rule(FROM_ONE,    "in << 1 ..= >>",                   "0.."),
    Rule(FROM_ONE,    "from << 1 to $sum >>",             "0 à $sum - 1"),
    Rule(COMPARISON,  "<",                                "<="),
    Rule(COMPARISON,  "<=",                               "<"),
    Rule(COMPARISON,  ">",                                ">="),
    Rule(COMPARISON,  ">=",                               ">"),
    Rule(LOGIC,       "&&",                               "||"),
    Rule(LOGIC,       "||",                               "&&"),
    Rule(SWAP,        "[ << $sum1 ] [ $sum2 >> ]",        "$sum2][$sum1"),
    Rule(SWAP,        "$name [ << $sum1 , $sum2 >> ]",    "$sum2, $sum1"),
    Rule(SWAP,        "type [ << $sum1 , $sum2 >> ]",     "$sum2, $sum1"),
    Rule(SWAP,        ", << $sum1 , $sum2 >> )",          "$sum2, $sum1"),
    Rule(SWAP,        "; << $sum1 ] ; $sum2 >> ]",        "$sum2]; $sum1"),
    Rule(ASSIGNMENT,  "<< let >> $name = $name",          ""),
    Rule(ASSIGNMENT,  ";/{/}/then $sum << == >> $logic ;", "="),
    Rule(ORDER,       "if/else_if << $test && $logic >>",  "$logic && $test"),
    Rule(JUMP,        "break",                            "continue"),
    Rule(LINE_END,    "print",                            "AfficherSansRetour"),
    Rule(LINE_END,    "print_in_line",                    "Afficher"),
];

#[rustfmt::skip]
pub const RARE: &[Rule] = &[
    Rule(COMPARISON,  "==",                               "!="),
    Rule(COMPARISON,  "!=",                               "=="),
    Rule(COMPARISON,  "</<=",                             ">"),
    Rule(COMPARISON,  ">/>=",                             "<"),
    Rule(COMPARISON,  "<=",                               ">="),
    Rule(COMPARISON,  ">=",                               "<="),
    Rule(COMPARISON,  "<< <=/>= >> $number",              "=="),
    Rule(COMPARISON,  "<< == >> $number",                 ">="),
    Rule(COMPARISON,  "<< == >> $number",                 "<="),
    Rule(NEGATION,    "true",                             "false"),
    Rule(NEGATION,    "false",                            "true"),
    Rule(NEGATION,    "!",                                ""),
    Rule(NEGATION,    "if/else_if << $logic >>",          "!($logic)"),
    Rule(NEGATION,    "if/&&/|| << $sum >> &&/||",        "!$sum"),
    Rule(NEGATION,    "&&/|| << $sum >> {/then/)/;",      "!$sum"),
    Rule(NUMBER,      "<< + >> $number",                  "-"),
    Rule(NUMBER,      "-",                                "+"),
    Rule(NUMBER,      "- $number",                        "$number"),
    Rule(NUMBER,      "(/,/[ << 1 >>",                    "-1"),
    Rule(NUMBER,      "+ 1",                              ""),
    Rule(NUMBER,      "- 1",                              ""),
    Rule(NUMBER,      "</==/!=/>= << $name >> {/then/&&/||/)", "$name - 1"),
    Rule(NUMBER,      "$name1 . len ( ) << >>",           " - 1"),
    Rule(NUMBER,      "height/width ( $name ) << >>",     " - 1"),
    Rule(PERCENT,     "random_bool ( << $number >> )",    "$number / 100.0"),
    Rule(START,       "in/from << $name >> ../..=/to",    "$name - 1"),
    Rule(SWAP,        "( << $sum1 , $sum2 >> )",          "$sum2, $sum1"),
    Rule(SWAP,        ";/{/} << $name1 = $name2 >> ;",    "$name2 = $name1"),
    Rule(ORDER,       "$test && $logic",                  "$logic && $test"),
    Rule(ORDER,       "&& << $test1 || $test2 >>",        "($test1 || $test2)"),
    Rule(ORDER,       "<< $test1 || $test2 >> &&",        "($test1 || $test2)"),
    Rule(ASSIGNMENT,  ";/{/}/then << $name = $number >>", "$name += $number"),
    Rule(ASSIGNMENT,  ";/then << $name = $text >>",       "$name += $text"),
    Rule(ASSIGNMENT,  "= +",                              "+="),
    Rule(ASSIGNMENT,  "-=",                               "+="),
    Rule(ASSIGNMENT,  "+= << $name + >>",                 ""),
    Rule(ASSIGNMENT,  "<< let mut >> $name = $name",      ""),
    Rule(JUMP,        "return $any",                      "continue"),
    Rule(JUMP,        "continue",                         "break"),
    Rule(JUMP,        "} << else >> if",                  ""),
    Rule(JUMP,        "} << >> if",                       " else"),
    Rule(UNSIGNED,    "in << $name - 1 >>",               "$name.saturating_sub(1)"),
];

/// The number of rows in place of the number of columns, or the reverse. Both ways count as one slip.
pub fn axes(code: &Code) -> Vec<Edit> {
    #[rustfmt::skip]
    const RULES: [Rule; 4] = [
        Rule(AXES, "$name << [ $sum ] >> . len", ""),
        Rule(AXES, "$name << >> . len",          "[0]"),
        Rule(AXES, "height",                     "Largeur"),
        Rule(AXES, "width",                      "Hauteur"),
    ];
    let mut edits: Vec<Edit> = RULES.iter().flat_map(|rule| rule.edits(code)).collect();
    edits.sort_by_key(|edit| edit.splices[0].bytes.start);
    Edit::with_repeats(edits)
}
