//! The packer, on functions written by hand and assembled by NASM.

use linker::pack::{Exe, pack};
use std::process::Command;

/// Packs a program that calls `victim`. In its source, `|` ends a line.
fn packed(victim: &str) -> Result<Exe, String> {
    let source = format!(
        "bits 16|global _start, __check_failed, __stack_overflow, victim|\
         %macro function 1|section .text.%1 exec|%1:|%endmacro|\
         function _start|call dword victim|push eax|push ecx|push edx|iret|\
         function __check_failed|iret|function __stack_overflow|iret|function victim|{victim}"
    );
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("it.asm"), source.replace('|', "\n")).unwrap();
    let mut nasm = Command::new("nasm");
    assert!(
        nasm.args(["-felf32", "-w-all", "it.asm"])
            .current_dir(&directory)
            .status()
            .unwrap()
            .success()
    );
    pack(&std::fs::read(directory.path().join("it.o")).unwrap())
        .map_err(|error| format!("{error:#}"))
}

/// The packed bytes of `victim`, in hexadecimal.
fn rewritten(victim: &str) -> String {
    let exe = packed(victim).unwrap();
    let function = exe.functions.iter().find(|function| function.name == "victim").unwrap();
    let code = &exe.file[16 * usize::from(exe.file[8]) + function.address..][..function.bytes];
    code.iter().map(|byte| format!("{byte:02X}")).collect()
}

#[test]
fn what_a_386_in_real_mode_cannot_run_is_refused_by_name() {
    let refusals = [
        ("cmove eax, ecx", "newer than the 386"),
        ("xadd eax, ecx", "newer than the 386"),
        ("cpuid", "newer than the 386"),
        ("pxor xmm0, xmm0", "newer than the 386"),
        ("fld1", "x87"),
        ("fwait", "x87"),
        ("db 0xFF, 0xFF", "no instruction"),
        ("ret", "a return that does not match"),
        ("o32 retf", "a return that does not match"),
        ("call victim", "a near call"),
        ("call _start", "a near call"),
        ("call dword .inner|.inner: o32 ret", "a near call"),
        ("loop victim", "loop"),
        ("jmp ax", "an indirect branch"),
        ("call [bx]", "an indirect branch"),
        ("jmp $ + 3|mov ax, 1", "where no instruction starts"),
        ("jmp dword [table]|.case: o32 ret|section .data|table: dd victim.case", "jump table"),
        ("jmp table|section .data|table: dd 0", "a branch into data"),
        ("mov eax, [dword _start]", "a far address used as a near one"),
        ("sub esp, eax", "size is not fixed"),
        ("mov ebp, eax", "EBP"),
        ("extern sqrt|call dword sqrt", "sqrt is not defined"),
        ("mov al, table|section .data|table: dd 0", "a relocation of an unknown kind"),
        ("times 0xF000 inc ax", "too big for one segment"),
        ("sub esp, 65000|o32 ret", "too little stack"),
    ];
    for (source, reason) in refusals {
        let refusal = packed(source).err().unwrap_or_else(|| panic!("{source} was taken"));
        assert!(refusal.contains(reason), "{source}: {refusal}");
        assert!(
            refusal.contains("in victim") || refusal.contains("in table"),
            "{source}: {refusal}"
        );
    }
}

#[test]
fn data_that_cannot_be_placed_is_refused() {
    let with_data = |section| packed(&format!("mov eax, it|o32 ret|section {section}"));
    assert!(with_data(".bss|it: resb 56000").unwrap().stack_room > 8192);
    assert!(with_data(".bss|it: resb 57000").unwrap_err().contains("data leave too little stack"));
    assert!(with_data(".data|it: dw it").unwrap_err().contains("not a pointer"));
    assert!(with_data(".far|it: dd it").unwrap_err().contains("hold no pointer"));
    assert!(with_data(".far|it: times 65536 db 0").unwrap_err().contains("under 64 KB"));
    assert!(format!("{:#}", pack(b"MZ").unwrap_err()).contains("not a 32-bit ELF file"));
}

#[test]
fn calls_and_returns_become_far() {
    assert_eq!(rewritten("o32 ret 4"), "CA0400");
    assert_eq!(rewritten("call dword [esi + 12]|jmp eax"), "FF5C0C6650CB");
    // A recursion checks the stack: cmp sp, n; jb overflow; push cs; call victim; retf.
    assert_eq!(rewritten("call dword victim|o32 ret"), "81FC08030F82F7FF0EE8F4FFCB");
}

#[test]
fn the_newer_instructions_that_llvm_emits_are_replaced() {
    assert_eq!(rewritten("tzcnt eax, ecx|o32 ret"), "660FBCC1CB");
    assert_eq!(rewritten("bswap eax|o32 ret"), "9CC1C00866C1C010C1C0089DCB");
}

#[test]
fn an_instruction_is_shortened_only_if_nothing_can_tell() {
    let cases = [
        // An address needs 16 bits, but a sum may need 32.
        ("mov al, [esi + 4]", "8A4404"),
        ("lea eax, [esi + 4]", "66678D4604"),
        // The upper half is overwritten, or it is not.
        ("mov ecx, 300|mov [si], cx|mov ecx, edx", "B92C01890C6689D1"),
        ("mov ecx, 300|mov [si], cx", "66B92C010000890C"),
        // The flags of the sum are read, or they are not.
        ("add ecx, edx|setc al|mov ecx, edx", "6601D10F92C06689D1"),
        ("add ecx, edx|mov al, cl|mov ecx, edx", "01D188C86689D1"),
        // The upper half is known to stay zero, or it is not.
        ("movzx eax, cl|shl eax, 8", "660FB6C1C1E008"),
        ("movzx eax, cl|shl eax, 9", "660FB6C166C1E009"),
        ("movzx eax, cl|jc .on|mov eax, edx|.on: inc eax", "660FB6C172036689D06640"),
    ];
    for (source, bytes) in cases {
        assert_eq!(rewritten(&format!("{source}|o32 ret")), format!("{bytes}CB"), "{source}");
    }
}

#[test]
fn a_run_that_repeats_is_shared_unless_it_is_in_a_tight_loop() {
    let runs = "%rep 5|mov dword [si], 1|mov dword [di], 2|int 0x10|%endrep";
    assert_eq!(rewritten(&format!("{runs}|o32 ret")).len() / 2, 5 * (3 + 2) + 1);
    assert_eq!(rewritten(&format!("{runs}|jmp victim")).len() / 2, 5 * (14 + 2) + 2);
}

#[test]
fn an_address_before_the_data_segment_keeps_its_sign() {
    // LLVM starts a loop over a table one entry before it, with a 16-bit address.
    let with_table = |code: &str| format!("{code}|o32 ret|section .data|table: dd 1");
    let load = rewritten(&with_table("lea eax, [table - 200]"));
    assert!(load.starts_with("66B8") && load.ends_with("FFFFFFCB"), "{load}");
    let refusal = packed(&with_table("mov al, [table - 200]")).unwrap_err();
    assert!(refusal.contains("outside the data segment"), "{refusal}");
}
