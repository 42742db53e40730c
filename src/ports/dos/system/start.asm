; The checks of the machine, and the way from a fault to its report.

UNFIT_MACHINE equ 3
; In the PSP.
END_OF_MEMORY equ 2

; The unpacker calls this first. DS is the PSP, and AX is the segment at which the program will end.
check_machine:
        mov dx, .little_memory
        cmp ax, [END_OF_MEMORY]
        ja .refuse
        mov ah, 0x30
        int 0x21
        mov dx, .old_dos
        cmp al, 3
        jb .refuse
        ret
.refuse:
        push cs
        pop ds
        mov ah, 9
        int 0x21
        mov ax, 0x4C00 + UNFIT_MACHINE
        int 0x21
        ; DOS 1 comes back from that, and ends a program by a jump to its PSP.
        xor ax, ax
        push es
        push ax
        retf
.old_dos:
        db "By Fire & Sword needs DOS 3.0 or later."
        db 13
        db 10
        db "$"
.little_memory:
        db "By Fire & Sword needs 450 KB of free memory."
        db 13
        db 10
        db "$"

; Gives the handler's address in DX:AX.
handler_that_reports:
        mov ax, .handler
        mov dx, cs
        ret
.handler:
        pop ax
        pop dx
        mov cx, FIRST_CODE_SEGMENT
        sub dx, cx
        mov sp, STACK_TOP
        sti
        call check_failed
        int3

stack_overflowed:
        mov sp, STACK_TOP
        call report_stack_overflow
        int3
