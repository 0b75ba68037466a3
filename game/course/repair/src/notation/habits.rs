//! What beginners write because another language, or mathematics, has it so. A line of pseudocode that does
//! not parse is the parser's to mend.

use crate::code::{Code, Sort};
use crate::edit::Edit;
use crate::kind::{BORROW, HABIT, NAME, SIGN, TYPE};
use crate::pattern::Rule;
use crate::refusal::Refusal;

/// In pseudocode, these parse, and go wrong only when they run.
#[rustfmt::skip]
pub const IN_BOTH: &[Rule] = &[
    Rule(HABIT, "=<",                                         "<="),
    Rule(HABIT, "if/&&/|| $sum << => >>",                     ">="),
    Rule(HABIT, "(/</>/<=/>=/= << 0 , $number >>",            "0.$number"),
    Rule(HABIT, "$sum == $number1 || << $number2 >> {/then/)/&&/||/;", "$sum == $number2"),
    Rule(HABIT, "$sum != $number1 && << $number2 >> {/then/)/&&/||/;", "$sum != $number2"),
    Rule(HABIT, "$sum1 </>/<=/>=/==/!= $sum2 &&/|| << >> </>/<=/>=/==/!=", " $sum1"),
    Rule(TYPE,  "] ==/!=/= << 1 >>",                          "true"),
    Rule(TYPE,  "] ==/!=/= << 0 >>",                          "false"),
    Rule(TYPE,  "] ==/!= << $text >>",                        "true"),
    Rule(TYPE,  "] = << $sum >> ;",                           "($sum == 1)"),
];

#[rustfmt::skip]
const IN_RUST: &[Rule] = &[
    Rule(HABIT, "for ( $any1 $name = $sum1 ; $name < $sum2 ; $any2 )",  "for $name in $sum1..$sum2"),
    Rule(HABIT, "for ( $any1 $name = $sum1 ; $name <= $sum2 ; $any2 )", "for $name in $sum1..=$sum2"),
    Rule(HABIT, "for << ( $name in $any ) >> {",              "$name in $any"),
    Rule(HABIT, "in << range ( $sum1 , $sum2 ) >>",           "$sum1..$sum2"),
    Rule(HABIT, "in << range ( $sum ) >>",                    "0..$sum"),
    Rule(HABIT, "in << $name >> {",                           "0..$name"),
    Rule(HABIT, "in << $sum . len ( ) >> {",                  "0..$sum.len()"),
    Rule(HABIT, "$name [ $sum1 << , $sum2 >> ]",              "][$sum2"),
    Rule(HABIT, "++",                                         " += 1"),
    Rule(HABIT, "- -",                                        " -= 1"),
    Rule(HABIT, "and/AND/et/ET",                              "&&"),
    Rule(HABIT, "or/OR/ou/OU",                                "||"),
    Rule(HABIT, "not/NOT/non/NON",                            "!"),
    Rule(HABIT, "True/TRUE/Vrai/vrai/VRAI",                   "true"),
    Rule(HABIT, "False/FALSE/Faux/faux/FAUX",                 "false"),
    Rule(HABIT, "$sum << mod >>",                             "%"),
    Rule(HABIT, "} << sinon/Sinon >>",                        "else"),
    Rule(HABIT, "retourner/Retourner",                        "return"),
    Rule(HABIT, ";/{/} $name << + $text >> }",                "+= $text;"),
    Rule(HABIT, "elif/elseif/elsif",                          "else if"),
    Rule(HABIT, "<>",                                         "!="),
    Rule(HABIT, "foreach",                                    "for"),
    Rule(HABIT, "<< int/var/bool/usize/i32/String/string/char/Entier >> $name =", "let mut"),
    Rule(HABIT, "if/while/&&/||/( $sum << = >>",              "=="),
    Rule(HABIT, "</<=/>/>= << $sum >> </<=/>/>=",             "$sum && $sum"),
    Rule(HABIT, ". << length/Length/lenght/size/count/Count/len ( ) >>", "len()"),
    Rule(HABIT, ". << length/Length/lenght/size/Count >>",    "len()"),
    Rule(HABIT, "len/Hauteur/Longueur ( $sum )",              "$sum.len()"),
    Rule(HABIT, "Largeur ( $sum )",                           "$sum[0].len()"),
    Rule(HABIT, "abs/Abs ( $sum )",                           "($sum).abs()"),
    Rule(HABIT, "=/in/../..=/( << min/Min >> (",              "std::cmp::min"),
    Rule(HABIT, "=/in/../..=/( << max/Max >> (",              "std::cmp::max"),
    Rule(NAME,  ". << random_bool >> ( )",                    "random"),
    Rule(NAME,  ". << append/add/Add >> (",                   "push"),
    Rule(HABIT, "random_range ( $sum << , >>",                "..="),
    Rule(TYPE,  "<< random >> ( ) </<=/>/>=",                 "random::<f64>"),
    Rule(TYPE,  ". << push >> ( $text )",                     "push_str"),
    Rule(TYPE,  ". << push_str >> ( $text )",                 "push"),
    Rule(TYPE,  ". << push/push_str ( $logic ) >>",           "push_str(&$logic.to_string())"),
    Rule(TYPE,  "+= << $sum >> ;",                            "&$sum.to_string()"),
    Rule(TYPE,  "+ << $text >>",                              "&$text.to_string()"),
    Rule(TYPE,  "+=/-=/+/- << $name [ $sum1 ] [ $sum2 ] >>",  "$name[$sum1][$sum2] as usize"),
    Rule(TYPE,  "push ( << $sum >> )",                        "$sum == 1"),
    Rule(TYPE,  "String :: << new >> ( $text",                "from"),
    Rule(TYPE,  "$number1 / $number2",                        "$number1.0 / $number2.0"),
    Rule(TYPE,  "random_bool ( << $number >> )",              "$number.0 / 100.0"),
    Rule(SIGN,  "vec! [ $sum << , >>",                        ";"),
    Rule(HABIT, "= << [ [ $sum1 ; $sum2 ] >>",                "vec![vec![$sum1; $sum2]"),
    Rule(HABIT, "=/vec! << [ [ >>",                           "[vec!["),
];

/// Mistakes in a declaration or an assignment, which rustc sees only where the variable is used.
#[rustfmt::skip]
const IN_DECLARATIONS: &[Rule] = &[
    Rule(TYPE,   "let mut $name << $any = $text >> ;",        " = String::from($text)"),
    Rule(TYPE,   "let << $name $any = $text >> ;",            "mut $name = String::from($text)"),
    Rule(TYPE,   "let/mut $name << : $any >> =",              ""),
    Rule(HABIT,  ";/{/} $name << + >> $sum ;",                "+="),
    Rule(BORROW, "let $any = << $name >> ;",                  "$name.clone()"),
    Rule(BORROW, "let $any = << */& $name >> ;",              "$name.clone()"),
];

/// For each habit that shows on the first complaint's line, an edit that mends it wherever it is
/// complained of.
pub fn edits(code: &Code, refusal: &Refusal) -> Vec<Edit> {
    let line_of = |edit: &Edit| code.line_of(edit.splices[0].bytes.start);
    let lines: Vec<usize> = refusal
        .complaints
        .iter()
        .map(|complaint| code.line_of(complaint.bytes.start))
        .collect();
    let mut edits = Vec::new();
    for rule in IN_RUST.iter().chain(IN_BOTH) {
        let mut places = rule.edits(code);
        // rustc may see an error of syntax only on the next line.
        let is_complained_of = |edit: &Edit| {
            let line = line_of(edit);
            refusal.line == Some(line) || (refusal.is_of_syntax() && refusal.line == Some(line + 1))
        };
        if !places.iter().any(is_complained_of) {
            continue;
        }
        // An error of syntax hides those that follow it.
        if !refusal.is_of_syntax() {
            places.retain(|edit| lines.contains(&line_of(edit)));
        }
        edits.extend(Edit::together(&places));
    }
    edits
}

/// Edits to the declaration of each variable that the first complaint's line names.
pub fn of_declarations(code: &Code, line: usize) -> Vec<Edit> {
    let names_on = |line: usize| {
        let tokens = code.tokens.iter().filter(move |token| token.line == line);
        tokens
            .filter(|token| token.sort == Sort::Name)
            .map(|token| &token.meaning)
    };
    let mut edits: Vec<Edit> = IN_DECLARATIONS
        .iter()
        .flat_map(|rule| rule.edits(code))
        .collect();
    edits.retain(|edit| {
        let declared = names_on(code.line_of(edit.splices[0].bytes.start)).next();
        names_on(line).any(|name| Some(name) == declared)
    });
    edits
}
