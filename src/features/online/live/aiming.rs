//! A click on Enemy waters, or on Fire.

use super::Live;
use crate::{
    features::online::OnlineContext,
    shared::{
        Ignored,
        game::Misfire,
        play::{Phase, PlayAction},
    },
};

impl Live {
    /// A shot goes straight to the series. Returns why a click was not one.
    ///
    /// # Errors
    /// Unless it is this player's shot in the game on show.
    pub fn aim(
        &mut self,
        action: &PlayAction,
        cx: &mut OnlineContext<'_>,
    ) -> Result<Option<Misfire>, Ignored> {
        let now = self.now;
        let game = self.game_at(cx.place).ok_or(Ignored::WrongPhase)?.clone();
        let Phase::Aiming(view) = self.phase(game.code()) else {
            return Err(Ignored::WrongPhase);
        };
        let volley = match *action {
            PlayAction::Target(cell) => view.toggled(cell),
            PlayAction::FireSalvo if view.marks_cells() => Ok(view.volley().clone()),
            _ => return Err(Ignored::WrongPhase),
        };
        match volley {
            Err(misfire) => return Ok(Some(misfire)),
            Ok(volley) if view.marks_cells() && *action != PlayAction::FireSalvo => {
                self.store(game.with(game.series().clone(), volley.marked()), cx);
            }
            Ok(volley) if volley.left() > 0 => return Ok(Some(Misfire::SalvoShort(volley.left()))),
            Ok(volley) => self.make_move(cx, |series| series.fire(volley.marked(), now))?,
        }
        Ok(None)
    }
}
