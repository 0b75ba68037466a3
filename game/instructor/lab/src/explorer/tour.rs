//! The guided tour: a pattern, a question and its answer at each stop.

use std::sync::Arc;

use patterns::{Label, Pattern};
use text::{Text, tr};

use self::Source::{Named, Rle};
use super::speed::Speed;
use super::state::{Explorer, Framing, Tour};

struct Stop {
    source: Source,
    speed: Speed,
    framing: Framing,
    question: Text,
    answer: Text,
}

enum Source {
    /// In the catalogue.
    Named(&'static str),
    Rle(&'static str),
}

const STOPS: &[Stop] = &[
    Stop {
        source: Named("block"),
        speed: Speed::USUAL,
        framing: Framing::ToFill(1),
        question: Text(
            "A square. How many neighbours has each cell? Will anything change?",
            "Un carré. Combien de voisines a chaque cellule ? Que va-t-il se passer ?",
        ),
        answer: Text(
            "Three each, so nothing changes: a cell survives with two or three neighbours, \
             and is born with three. `v` shows the counts.",
            "Trois chacune, donc rien ne change : on survit avec deux ou trois voisines, et \
             on naît avec trois. `v` affiche les nombres.",
        ),
    },
    Stop {
        source: Rle("3o!"),
        speed: Speed::SLOW,
        framing: Framing::ToFill(1),
        question: Text(
            "Three in a row. Which cells die, and which are born?",
            "Trois en ligne. Quelles cellules meurent, et lesquelles naissent ?",
        ),
        answer: Text(
            "The ends die, and two cells are born across: a blinker.",
            "Les bouts meurent, et deux cellules naissent en travers : c'est un clignotant.",
        ),
    },
    Stop {
        source: Rle("4o!"),
        speed: Speed::SLOW,
        framing: Framing::ToFill(1),
        question: Text(
            "Four in a row. Will it blink too?",
            "Quatre en ligne. Cela va-t-il clignoter aussi ?",
        ),
        answer: Text(
            "No: it is a beehive from generation 2.",
            "Non : c'est une ruche dès la génération 2.",
        ),
    },
    Stop {
        source: Rle("10o!"),
        speed: Speed::SLOW,
        framing: Framing::ToFill(4),
        question: Text(
            "Ten in a row. A shape will come back: after how many generations?",
            "Dix en ligne. Une forme va revenir : au bout de combien de générations ?",
        ),
        answer: Text(
            "After 15: generation 17 is generation 2.",
            "Au bout de 15 : la génération 17 est identique à la génération 2.",
        ),
    },
    Stop {
        source: Named("glider"),
        speed: Speed::SLOW,
        framing: Framing::ToFit,
        question: Text(
            "No cell ever moves. Where will this shape be in four generations?",
            "Une cellule ne se déplace jamais. Où sera cette forme dans quatre générations ?",
        ),
        answer: Text(
            "One cell right, and one down: a glider.",
            "Une case à droite, et une en bas : c'est un planeur.",
        ),
    },
    Stop {
        source: Rle("bo$2bo$3o5$9b2o$9bobo$9bo!"),
        speed: Speed::USUAL,
        framing: Framing::ToFit,
        question: Text(
            "Two gliders are about to meet. What will be left?",
            "Deux planeurs vont se rencontrer. Qu'en restera-t-il ?",
        ),
        answer: Text(
            "A loaf, from generation 18.",
            "Un pain, dès la génération 18.",
        ),
    },
    Stop {
        source: Named("die-hard"),
        speed: Speed::BRISK,
        framing: Framing::ToFit,
        question: Text(
            "Seven cells. Will they live for ever?",
            "Sept cellules. Vivront-elles indéfiniment ?",
        ),
        answer: Text(
            "No: all are dead at generation 130.",
            "Non : toutes sont mortes à la génération 130.",
        ),
    },
    Stop {
        source: Named("r-pentomino"),
        speed: Speed::FAST,
        framing: Framing::ToFit,
        question: Text(
            "Five cells. How long until they settle: 10 generations, 100, or 1,000?",
            "Cinq cellules. Stables au bout de 10 générations, de 100, ou de 1 000 ?",
        ),
        answer: Text(
            "1,103 generations, and six gliders fly away.",
            "Au bout de 1 103 générations, et six planeurs s'en vont.",
        ),
    },
    Stop {
        source: Named("gosper-gun"),
        speed: Speed::BRISK,
        framing: Framing::ToFit,
        question: Text(
            "Can a population grow for ever?",
            "Une population peut-elle croître sans fin ?",
        ),
        answer: Text(
            "Yes: this gun fires a glider every 30 generations.",
            "Oui : ce canon tire un planeur toutes les 30 générations.",
        ),
    },
    Stop {
        source: Named("puffer"),
        speed: Speed::BRISK,
        framing: Framing::ToFit,
        question: Text(
            "This one travels. What does it leave behind?",
            "Celui-ci voyage. Que laisse-t-il derrière lui ?",
        ),
        answer: Text(
            "A blinker every 8 generations.",
            "Un clignotant toutes les 8 générations.",
        ),
    },
    Stop {
        source: Named("rake"),
        speed: Speed::BRISK,
        framing: Framing::ToFit,
        question: Text(
            "Can a gun travel too?",
            "Un canon peut-il voyager, lui aussi ?",
        ),
        answer: Text(
            "Yes: this rake travels, and fires a glider every 20 generations.",
            "Oui : ce râteau avance, et tire un planeur toutes les 20 générations.",
        ),
    },
    Stop {
        source: Rle("x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!"),
        speed: Speed::SLOW,
        framing: Framing::ToFit,
        question: Text(
            "A new rule: six neighbours also give birth. What is there at generation 12?",
            "Autre règle : on naît aussi à six voisines. Que donne la génération 12 ?",
        ),
        answer: Text(
            "Two copies of it. Step there with `n`.",
            "Deux copies de lui-même. Allez-y pas à pas avec `n`.",
        ),
    },
];

impl Source {
    fn pattern(&self) -> Pattern {
        let pattern = match self {
            Named(name) => patterns::catalogue::pattern(name),
            Rle(text) => patterns::read(text.as_bytes())
                .ok()
                .map(|loaded| loaded.pattern),
        };
        pattern.expect("a test visits every stop")
    }
}

impl Explorer {
    pub(super) fn next_stop(&mut self) {
        let next = match self.tour {
            Tour::NotStarted => 0,
            Tour::At { index, .. } => index + 1,
            Tour::Left { index } => index,
        };
        if next < STOPS.len() {
            self.go_to_stop(next);
            return;
        }
        // The last stop's rule must not outlive the tour.
        self.start_over(Pattern::default(), Label::default());
        self.speed = Speed::USUAL;
        self.tour = Tour::NotStarted;
        self.message = tr!(
            "That was the last stop. For other automata: cargo lab fire, cargo lab shell.",
            "C'était la dernière étape. D'autres automates : cargo lab fire, cargo lab shell."
        );
    }

    pub(super) fn previous_stop(&mut self) {
        let current = match self.tour {
            Tour::NotStarted => STOPS.len(),
            Tour::At { index, .. } | Tour::Left { index } => index,
        };
        self.go_to_stop(current.saturating_sub(1));
    }

    fn go_to_stop(&mut self, index: usize) {
        let stop = &STOPS[index];
        // A name such as "die-hard" would answer the question.
        self.start_over(stop.source.pattern(), Label::default());
        let drawing = self.session.now.drawing.clone();
        self.tour = Tour::At { index, drawing };
        self.speed = stop.speed;
        self.framing = stop.framing;
        self.hides_cursor = true;
        self.is_teaching = false;
    }

    pub(super) fn question(&self) -> Option<String> {
        let Tour::At { index, .. } = self.tour else {
            return None;
        };
        Some(format!(
            "{}/{}  {}",
            index + 1,
            STOPS.len(),
            STOPS[index].question
        ))
    }

    /// `None` once the stop's pattern has been changed.
    pub(super) fn stop_answer(&self) -> Option<Text> {
        let Tour::At { index, drawing } = &self.tour else {
            return None;
        };
        Arc::ptr_eq(drawing, &self.session.now.drawing).then(|| STOPS[*index].answer)
    }
}
