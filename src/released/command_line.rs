//! The command line as the first release read it, which could not ask for the version.

use crate::base::text::Line;
use crate::cli::{Options, Request};

/// Why no game is to start.
#[derive(Debug)]
pub enum Stop {
    /// Print [`USAGE`](crate::options::USAGE) and exit with 0.
    Usage,
    /// Print the line and exit with 2.
    Bad(Line),
}

impl From<Line> for Stop {
    fn from(line: Line) -> Stop {
        Stop::Bad(line)
    }
}

impl<'a> Options<'a> {
    /// Reads a DOS command tail.
    pub fn parse(tail: &'a [u8]) -> Result<Options<'a>, Stop> {
        options_or_stop(Request::from_tail(tail))
    }

    /// Reads arguments that a Unix shell has split, joined by zero bytes.
    pub fn parse_arguments(joined: &'a [u8]) -> Result<Options<'a>, Stop> {
        options_or_stop(Request::from_arguments(joined))
    }
}

fn options_or_stop(request: Request<'_>) -> Result<Options<'_>, Stop> {
    match request {
        // `Options` has no place for it, and a rule must not be dropped in silence.
        Request::Play(launch) if launch.homage => {
            Err(Line::new("/HOMAGE is not one of these options; read it with Request.").into())
        }
        Request::Play(launch) => Ok(launch.options),
        Request::Usage | Request::Version => Err(Stop::Usage),
        Request::Refused(why) => Err(Stop::Bad(why)),
    }
}
