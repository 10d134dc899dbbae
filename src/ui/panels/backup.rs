//! Saving everything to a file, and bringing it back.

use gloo::file::{File, futures::read_as_text};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    state::{Action, Saved},
    storage::backup::{self, BackupFault},
    ui::{
        browser::{page, sharing},
        components::controls::button,
        hooks::use_shared,
    },
    view::notices,
};

#[derive(Clone)]
enum Restoring {
    Idle,
    Refused(BackupFault),
    /// Nothing is replaced until the player agrees.
    Asking(Box<Saved>),
    Done,
}

#[component]
pub fn Backup() -> Html {
    let shared = use_shared();
    let restoring = use_state(|| Restoring::Idle);
    let (picker, restore_button) = (use_node_ref(), use_node_ref());

    let state = shared.state.clone();
    let onsave = Callback::from(move |_| {
        let name = format!("battleship-{}.json", state.today());
        backup::write(state.saved()).and_then(|json| sharing::download(&name, &json));
    });
    let onclick = {
        let picker = picker.clone();
        move |_| picker.cast::<HtmlInputElement>().iter().for_each(|picker| picker.click())
    };
    let report = restoring.setter();
    let onchange = move |event: Event| {
        let (input, report) = (event.target_unchecked_into::<HtmlInputElement>(), report.clone());
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            wasm_bindgen_futures::spawn_local(async move { report.set(read(file.into()).await) });
        }
        // So that the same file can be picked again.
        input.set_value("");
    };
    let answer = |next: Restoring, action: Option<Action>| {
        let (report, dispatch, focus) = (restoring.setter(), shared.dispatch.clone(), restore_button.clone());
        Callback::from(move |_| {
            page::focus(&focus);
            report.set(next.clone());
            action.clone().into_iter().for_each(|action| dispatch.emit(action));
        })
    };
    let (said, alert) = match &*restoring {
        Restoring::Idle => (None, None),
        Restoring::Refused(fault) => (None, Some(notices::backup_fault(*fault))),
        Restoring::Asking(saved) => (Some(notices::restore_question(saved)), None),
        Restoring::Done => (Some("The backup is restored.".to_owned()), None),
    };
    html! {
        <>
            <p class="quiet small">{ notices::WHERE_KEPT }</p>
            <div class="buttons">
                { button("button minor", "Save a backup", onsave) }
                <button ref={restore_button.clone()} type="button" class="button minor" {onclick}>{ "Restore" }</button>
                <input ref={picker} type="file" hidden=true {onchange} />
            </div>
            <p role="status">{ said }</p>
            if let Some(alert) = alert {
                <p class="refusal" role="alert">{ alert }</p>
            }
            if let Restoring::Asking(saved) = &*restoring {
                <div class="buttons">
                    { button("button minor", "No, cancel", answer(Restoring::Idle, None)) }
                    { button("button minor danger", "Yes, replace everything",
                        answer(Restoring::Done, Some(Action::Restore(saved.clone())))) }
                </div>
            }
        </>
    }
}

async fn read(file: File) -> Restoring {
    let text = match file.size() > backup::MAX_BYTES as u64 {
        true => Err(BackupFault::TooLarge),
        false => read_as_text(&file).await.map_err(|_| BackupFault::NotABackup),
    };
    match text.and_then(|text| backup::read(&text)) {
        Ok(saved) => Restoring::Asking(Box::new(saved)),
        Err(fault) => Restoring::Refused(fault),
    }
}
