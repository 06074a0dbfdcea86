#[test]
fn the_extensions_model_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../extension/model/generated.ts");
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed == tilewise_core::typescript_model(), "run `npm run model`");
}
