//! A guest watches the battle in a result before they are told who won.

use std::rc::Rc;

use crate::state::{Ignored, LinkGame, LinkStage, Section, State};

impl State {
    /// Checked after every action, like the counting of games.
    pub(super) fn replay_new_result(&mut self, before: &Self) {
        if let Section::LinkGame(key) = self.route.section
            && self.route.review.is_none()
            && let Some(LinkStage::Firing { .. }) = before.saved.links.get(key).map(LinkGame::stage)
            && let Some(LinkStage::Battle(game)) = self.saved.links.get(key).map(LinkGame::stage)
        {
            self.interaction.replay = game.after(0).map(Rc::new);
        }
    }

    /// The winning shot brings the end screen.
    pub(super) fn replay_next_shot(&mut self) -> Result<(), Ignored> {
        let shown = self.interaction.replay.take().ok_or(Ignored::WrongPhase)?;
        let shots = shown.log().shot_count() + 1;
        let next = self.phase().game().and_then(|whole| whole.after(shots));
        self.interaction.replay = next.filter(|it| !it.log().is_over()).map(Rc::new);
        Ok(())
    }
}
