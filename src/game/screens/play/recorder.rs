//! Saves an attempt's replay as it goes: as the last run, under whatever lists it, and to the file of `--record`.

use std::path::PathBuf;

use crate::game::locale::tr;
use crate::game::platform;
use crate::game::replay::Recording;
use crate::game::store::{ReplayName, Store};

#[derive(Default)]
pub struct Recorder {
    pub file: Option<PathBuf>,
    /// The ticks and the checksum of the run that was last saved.
    saved: Option<(u64, u64)>,
    /// The name that this attempt is listed under.
    listed: Option<ReplayName>,
}

impl Recorder {
    pub fn has_saved(&self, ticks: u64, checksum: u64) -> bool {
        self.saved == Some((ticks, checksum))
    }

    pub fn save(&mut self, recording: &Recording, listed_as: Option<ReplayName>, store: &mut Store) {
        let bytes = recording.to_file();
        if let Some(name) = listed_as {
            self.list(name, &bytes, store);
        }
        store.save_replay(&ReplayName::last_run(), &bytes);
        if let Some(Err(error)) = self.file.as_deref().map(|path| platform::write_file(path, &bytes)) {
            store.notify(tr!("replay-cannot-save", cause = error.to_string()));
        }
        self.saved = Some((recording.label.ticks, recording.checksum));
    }

    /// Saves `bytes` in place of whatever this attempt was listed with before.
    pub fn list(&mut self, name: ReplayName, bytes: &[u8], store: &mut Store) {
        if store.save_replay(&name, bytes)
            && let Some(earlier) = self.listed.replace(name.clone()).filter(|earlier| *earlier != name)
        {
            store.remove_replay(&earlier);
        }
    }
}
