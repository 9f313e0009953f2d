fn main() {
    // The compiler tracks the files that were embedded, but not new ones.
    println!("cargo::rerun-if-changed=messages");
}
