//! Saving everything to a file, and adding it to another browser.

use gloo::file::{File, futures::read_as_text};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    shared::{
        browser::{page, sharing},
        language::say,
        widgets::{button, use_language},
    },
    shell::{
        Action, Saved, SavingAction, State,
        backup::{self, BackupFault, WhoseGame},
        words,
    },
};

#[derive(Clone)]
enum Status {
    Idle,
    Said(String),
    Refused(BackupFault),
    /// Nothing is added until the player agrees.
    Asking(Box<Saved>),
    /// With what was added.
    Restored(Vec<String>),
}

#[component]
pub fn Backup(app: &AppHandle) -> Html {
    use_language();
    let status = use_state(|| Status::Idle);
    let (picker, restore_button, field) = (use_node_ref(), use_node_ref(), use_node_ref());
    let report = {
        let status = status.setter();
        Callback::from(move |next| status.set(next))
    };

    let state = app.state.clone();
    let onsave = report.reform(move |_| Status::Said(save(&state)));
    let input = picker.clone();
    let onpick = Callback::from(move |_| {
        if let Some(input) = input.cast::<HtmlElement>() {
            input.click();
        }
    });
    let done = report.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let done = done.clone();
            spawn_local(async move { done.emit(checked(read(file.into()).await)) });
        }
        // So that the same file can be picked again.
        input.set_value("");
    };
    let (state, text, done) = (app.state.clone(), field.clone(), report.clone());
    let oncopy = Callback::from(move |_| {
        if let Some(field) = text.cast::<HtmlTextAreaElement>() {
            field.set_value(&backup::write(&state.saved()).unwrap_or_default());
            let done = done.clone();
            spawn_local(async move { done.emit(Status::Said(copy(field).await.to_owned())) });
        }
    });
    let text = field.clone();
    let onrestore = report.reform(move |_| {
        let pasted = text.cast::<HtmlTextAreaElement>().map(|it| it.value());
        checked(backup::read(&pasted.unwrap_or_default()))
    });
    let answer = |next: Status, action: Option<Action>| {
        let (dispatch, focus) = (app.dispatch.clone(), restore_button.clone());
        report.reform(move |_| {
            page::focus(&focus);
            if let Some(action) = &action {
                dispatch.emit(action.clone());
            }
            next.clone()
        })
    };

    let (saved, notices) = (&app.state.saved(), &app.state.notices);
    let (said, below) = match &*status {
        Status::Idle => (None, Html::default()),
        Status::Said(text) => (Some(text.clone()), Html::default()),
        Status::Restored(items) => (Some(words::restored(items, notices)), Html::default()),
        Status::Refused(fault) => (
            None,
            html! { <p class="refusal" role="alert">{ words::backup_fault(*fault) }</p> },
        ),
        Status::Asking(file) => {
            let adds = |whose| words::additions(saved, &backup::restored(saved, file, whose));
            let consent = |class, label, whose| {
                let restore = Action::Saving(SavingAction::Restore(file.clone(), whose));
                let onclick = answer(Status::Restored(adds(whose)), Some(restore));
                button(class, label, onclick)
            };
            let answers = html! {
                <div class="buttons">
                    { button("button minor", say!("No, cancel"), answer(Status::Idle, None)) }
                    if backup::games_clash(saved, file) {
                        { consent("button minor", say!("Keep this browser's game"), WhoseGame::Browsers) }
                        { consent("button minor", say!("Take the backup's game"), WhoseGame::Backups) }
                    } else {
                        { consent("button minor primary", say!("Yes, add it"), WhoseGame::Browsers) }
                    }
                </div>
            };
            match words::restore_question(saved, file) {
                Some(question) => (Some(question), answers),
                None => {
                    let said = say!("This browser already has everything in that backup.");
                    (Some(said.to_owned()), Html::default())
                }
            }
        }
    };
    // In a short window the answer would be below the fold.
    let (outcome, is_idle) = (use_node_ref(), matches!(*status, Status::Idle));
    let node = outcome.clone();
    use_effect_with((said.clone(), is_idle), move |_| {
        if let Some(outcome) = node.cast().filter(|_| !is_idle) {
            page::reveal(&outcome);
        }
    });
    html! {
        <>
            <p class="quiet small">{ words::where_kept() }</p>
            <div class="buttons">
                { button("button minor", say!("Save a backup"), onsave) }
                <button ref={restore_button} type="button" class="button minor" onclick={onpick}>{ say!("Restore") }</button>
                <input ref={picker} type="file" hidden=true {onchange} />
            </div>
            // A chat app's browser cannot save a file, and does not say so.
            <details class="small">
                <summary>{ say!("Use text instead") }</summary>
                <label class="field"><span>{ say!("Backup as text") }</span><textarea ref={field} rows="2" spellcheck="false" /></label>
                <div class="buttons">
                    { button("button minor", say!("Copy my backup"), oncopy) }
                    { button("button minor", say!("Add the pasted backup"), onrestore) }
                </div>
            </details>
            <div ref={outcome} class="answer"><p role="status">{ said }</p>{ below }</div>
        </>
    }
}

/// Downloads a backup, and says how that went.
fn save(state: &State) -> String {
    let name = format!("battleship-{}.json", state.today);
    let json = backup::write(&state.saved());
    match json.is_some_and(|json| sharing::download(&name, &json).is_ok()) {
        true => say!(
            "Look for {name} in your downloads. If it is not there, use text instead.",
            name
        ),
        false => say!("This browser could not save a file. Use text instead.").to_owned(),
    }
}

/// Copies the field's text, and says what to do next.
async fn copy(field: HtmlTextAreaElement) -> &'static str {
    match sharing::copy(field).await {
        true => say!("Copied. Paste it in this box in the other browser."),
        false => say!("Copy the selected text, and paste it in this box in the other browser."),
    }
}

fn checked(backup: Result<Saved, BackupFault>) -> Status {
    backup.map_or_else(Status::Refused, |saved| Status::Asking(Box::new(saved)))
}

async fn read(file: File) -> Result<Saved, BackupFault> {
    if file.size() > backup::MAX_BYTES as u64 {
        return Err(BackupFault::TooLarge);
    }
    backup::read(&read_as_text(&file).await.or(Err(BackupFault::NotABackup))?)
}
