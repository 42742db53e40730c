; The way in and the ways out. A program's own routine of the same name takes the place of any here.
;
; Every routine takes its arguments in AX, DX, CX and BX and then on the stack, where it pops them,
; and gives its results in the same registers. It keeps SI, DI, BP, DS and ES, and leaves the
; direction flag clear.

; This starts with the PSP in ES, and the data segment in SS.
start:
        push ss
        pop ds
        cld
        mov dx, es
        push ss
        pop es
        mov sp, STACK_TOP
        mov di, DATA_END
        mov cx, sp
        sub cx, di
        shr cx, 1
        mov ax, STACK_PAINT * 0x0101
        rep stosw
        xchg ax, dx
        call enter
        int3

; A function calls this when the stack has too little room for it.
stack_overflowed:
        int3

; AL is the exit code.
exit_to_dos:
        mov ah, 0x4C
        int 0x21
        int3
