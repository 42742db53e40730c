; The checks of the machine, and the way from a fault to its report.

UNFIT_MACHINE equ 3
DATA_PARAGRAPHS equ 0x1000
; In the PSP.
END_OF_MEMORY equ 2

; The linker's start-up code calls this, with the PSP in ES, before it touches any further memory.
check_machine:
        mov ah, 0x30
        int 0x21
        mov dx, OLD_DOS
        cmp al, 3
        jb .refuse
        mov dx, LITTLE_MEMORY
        mov ax, ss
        add ax, DATA_PARAGRAPHS
        add ax, [FURTHER_PARAGRAPHS]
        cmp ax, [es:END_OF_MEMORY]
        ja .refuse
        ret
.refuse:
        mov ah, 9
        int 0x21
        mov ax, 0x4C00 + UNFIT_MACHINE
        int 0x21
        ; DOS 1 comes back from that, and ends a program by a jump to its PSP.
        xor ax, ax
        push es
        push ax
        retf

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
