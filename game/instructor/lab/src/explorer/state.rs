//! All that the explorer knows.

use std::sync::Arc;
use std::time::Instant;

use patterns::{Cells, Label, Pattern, Rect};
use text::tr;

use super::camera::Camera;
use super::dialog::Dialog;
use super::moment::Drawing;
use super::session::Session;
use super::speed::Speed;
use crate::view::Point;

pub(super) struct Explorer {
    pub session: Session,
    pub camera: Camera,
    pub framing: Framing,
    pub cursor: Point,
    /// In the tour, a class would take it for a cell.
    pub hides_cursor: bool,
    /// A pattern in hand, around the cursor.
    pub stamp: Option<Vec<Point>>,
    /// While a button is held.
    pub stroke: Option<Stroke>,
    pub dialog: Option<Dialog>,
    pub message: String,
    pub is_running: bool,
    pub is_teaching: bool,
    pub marks_changes: bool,
    pub shows_footer: bool,
    pub tour: Tour,
    pub speed: Speed,
    pub stepped: Instant,
}

/// Who aims the camera.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Framing {
    /// It will fit the pattern once the size of the screen is known, and then follow it.
    ToFit,
    /// It will fill the screen with the pattern and so many cells around it, and then stay.
    ToFill(i128),
    /// It will move when the pattern needs it to.
    Following,
    /// The same, and it has done so.
    Followed,
    /// The user has taken it over.
    Fixed,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// Where the mouse last was.
    pub from: Point,
    pub tool: Tool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Pencil,
    Eraser,
}

impl Explorer {
    pub fn new(pattern: Pattern, label: Label) -> Self {
        Self {
            session: Session::new(pattern, label),
            camera: Camera::default(),
            framing: Framing::ToFit,
            cursor: (0, 0),
            hides_cursor: false,
            stamp: None,
            stroke: None,
            dialog: None,
            message: String::new(),
            is_running: false,
            is_teaching: false,
            marks_changes: true,
            shows_footer: true,
            tour: Tour::NotStarted,
            speed: Speed::USUAL,
            stepped: Instant::now(),
        }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.session.now.pattern
    }

    pub fn is_alive(&self, cell: Point) -> bool {
        !self.pattern().cells.points(Rect::cell(cell)).is_empty()
    }

    /// With another pattern, which waits to be run.
    pub fn start_over(&mut self, pattern: Pattern, label: Label) {
        if self.session.is_unsaved && !matches!(self.tour, Tour::At { .. }) {
            self.message = tr!(
                "`u` brings your drawing back.",
                "`u` fait revenir votre dessin."
            );
        }
        self.session.start_over(pattern, label);
        self.hides_cursor = false;
        self.is_running = false;
        self.stamp = None;
        self.framing = Framing::ToFit;
    }

    /// The camera, for the user to aim.
    pub fn take_camera(&mut self) -> &mut Camera {
        self.framing = Framing::Fixed;
        &mut self.camera
    }

    /// The generation before this one, if births and deaths are to be marked against it.
    pub fn marked_generation(&self) -> Option<&Cells> {
        let previous = self.session.now.previous.as_ref();
        previous.filter(|_| self.marks_changes && self.camera.is_magnifying())
    }

    /// Where the pattern in hand would land.
    pub fn stamp_cells(&self) -> Option<Vec<Point>> {
        let (x, y) = self.cursor;
        let stamp = self.stamp.as_ref()?;
        Some(stamp.iter().map(|(dx, dy)| (x + dx, y + dy)).collect())
    }

    /// Fates need room for their labels.
    pub fn shows_fates(&self) -> bool {
        self.is_teaching && self.camera.is_magnifying()
    }
}

/// How far the class is. Stops are counted from 0.
pub(super) enum Tour {
    NotStarted,
    At {
        index: usize,
        /// What the stop's answer is about.
        drawing: Arc<Drawing>,
    },
    /// Before its end. It goes on from that stop.
    Left {
        index: usize,
    },
}

impl Tour {
    pub fn leave(&mut self) {
        if let Self::At { index, .. } = *self {
            *self = Self::Left { index };
        }
    }
}
