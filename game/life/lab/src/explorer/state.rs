//! All that the explorer knows.

use std::time::Instant;

use patterns::Pattern;

use super::camera::Camera;
use super::dialog::Dialog;
use super::session::Session;
use super::speed::Speed;
use crate::view::Point;

pub(super) struct Explorer {
    pub session: Session,
    pub camera: Camera,
    /// Fitting waits until the size of the screen is known.
    pub wants_fit: bool,
    pub cursor: Point,
    /// A pattern in hand, around the cursor.
    pub stamp: Option<Vec<Point>>,
    /// While a button is held.
    pub stroke: Option<Stroke>,
    pub dialog: Option<Dialog>,
    pub message: String,
    pub is_running: bool,
    pub is_teaching: bool,
    pub speed: Speed,
    pub stepped: Instant,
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
    pub fn new(pattern: Pattern) -> Self {
        Self {
            session: Session::new(pattern),
            camera: Camera::default(),
            wants_fit: true,
            cursor: (0, 0),
            stamp: None,
            stroke: None,
            dialog: None,
            message: String::new(),
            is_running: false,
            is_teaching: false,
            speed: Speed::default(),
            stepped: Instant::now(),
        }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.session.now.pattern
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
