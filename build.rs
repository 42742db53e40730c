//! Link arguments for the DOS binaries, which stay relocatable so that `linker` can pack them.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target == "i386-dos") {
        // Only the packer adds calls to the two reports, so the linker would drop them.
        let kept = ["--undefined=__check_failed", "--undefined=__stack_overflow"];
        for argument in ["--relocatable", "--unique", "--entry=_start"].iter().chain(&kept) {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}
