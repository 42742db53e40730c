//! Sets `cfg(real_dos)` when there is a DOS to boot, so that without one its tests are ignored.

fn main() {
    println!("cargo::rerun-if-env-changed=DOS_BOOT_IMAGE");
    println!("cargo::rustc-check-cfg=cfg(real_dos)");
    if std::env::var_os("DOS_BOOT_IMAGE").is_some_and(|name| !name.is_empty()) {
        println!("cargo::rustc-cfg=real_dos");
    }
}
