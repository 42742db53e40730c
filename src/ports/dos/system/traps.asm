; Interrupt handlers. Each routine gives the address of its own in DX:AX.

FAIL equ 3

handler_that_ignores:
        mov ax, .handler
        mov dx, cs
        ret
.handler:
        iret

; DOS passes the device's error code in DI.
handler_that_answers_fail:
        mov ax, .handler
        mov dx, cs
        ret
.handler:
        push ds
        push ax
        mov ax, DATA_SEGMENT
        mov ds, ax
        mov ax, di
        mov [DISK_ERROR], al
        pop ax
        pop ds
        mov al, FAIL
        iret
