//! Turns JavaScript objects into messages and back, with the meaning that they would have as JSON.

use super::messages::{Address, Ask, Fault, Lists, Question, Task, Update};
use js_sys::{Array, ArrayBuffer, JsString, Object, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Error, Serializer, from_value, preserve};
use std::rc::Rc;
use tilewise_core::Request;
use wasm_bindgen::prelude::*;

/// As deep as `serde_json` lets text nest.
const DEEPEST_NESTING: usize = 127;

#[derive(Deserialize)]
struct WireAsk {
    channel: String,
    serial: u32,
    task: Option<WireTask>,
}

/// Either a `request`, perhaps with `lists`, or a `file`, perhaps with a `column`.
#[derive(Deserialize)]
struct WireTask {
    #[serde(default, with = "preserve")]
    request: JsValue,
    lists: Option<WireLists>,
    #[serde(default, with = "preserve")]
    file: JsValue,
    column: Option<String>,
}

#[derive(Deserialize)]
struct WireLists {
    id: String,
    #[serde(with = "preserve")]
    answers: JsString,
    #[serde(with = "preserve")]
    guesses: JsString,
}

#[derive(Default)]
pub struct Reader {
    /// Lists come with every request and may be megabytes long, so they are copied only when they change.
    last_lists: Option<Rc<Lists>>,
}

impl Reader {
    /// Fails only if the message is no `Ask`. A bad request is a task, which the client hears about.
    pub fn read(&mut self, message: JsValue) -> Result<Ask, Error> {
        let WireAsk { channel, serial, task } = from_value(message)?;
        Ok(Ask { address: Address { channel, serial }, task: task.map(|task| self.task(task)) })
    }

    fn task(&mut self, WireTask { request, lists, file, column }: WireTask) -> Task {
        if file.is_instance_of::<ArrayBuffer>() {
            return Task::ReadList(Uint8Array::new(&file).to_vec(), column);
        }
        let lists = lists.map(|lists| self.lists(lists));
        match read_request(request) {
            Ok(request) => Task::Advise(Question { request: request.into(), lists }),
            Err(fault) => Task::Refuse(fault),
        }
    }

    fn lists(&mut self, WireLists { id, answers, guesses }: WireLists) -> Rc<Lists> {
        self.last_lists.take_if(|last| last.id != id);
        let copy = || Rc::new(Lists { id, answers: answers.into(), guesses: guesses.into() });
        self.last_lists.get_or_insert_with(copy).clone()
    }
}

/// Read straight from JavaScript, a `Request` would let unknown fields by. As a JSON value it meets
/// the same checks and limits as text does.
fn read_request(request: JsValue) -> Result<Request, Fault> {
    let not_json = |cause: &str| Fault::bad_request(format!("the request is not a JSON object: {cause}"));
    drop_undefined_fields(&request, DEEPEST_NESTING).map_err(not_json)?;
    let value = from_value(request).map_err(|cause| not_json(&cause.to_string()))?;
    Request::from_value(value).map_err(|failure| Fault::Engine(failure.error))
}

/// JSON leaves `undefined` fields out, where serde would read them as `null`. This also refuses
/// nesting past `depth`, such as a cycle, which would overflow serde's stack.
fn drop_undefined_fields(value: &JsValue, depth: usize) -> Result<(), &'static str> {
    let Some(object) = Object::try_from(value) else { return Ok(()) };
    let depth = depth.checked_sub(1).ok_or("recursion limit exceeded")?;
    if let Some(array) = value.dyn_ref::<Array>() {
        return array.iter().try_for_each(|item| drop_undefined_fields(&item, depth));
    }
    for name in Object::keys(object) {
        let field = Reflect::get(object, &name).unwrap_throw();
        if field.is_undefined() {
            Reflect::delete_property(object, &name).unwrap_throw();
        }
        drop_undefined_fields(&field, depth)?;
    }
    Ok(())
}

/// The default serializer writes `undefined` and `Map`, which an extension's messaging would drop.
pub fn write(update: &Update) -> Result<JsValue, Error> {
    update.serialize(&Serializer::json_compatible())
}
