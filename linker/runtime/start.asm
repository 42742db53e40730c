; The way in and the ways out. A program's own routine of the same name takes the place of any here.
;
; Every routine takes its arguments in AX, DX, CX and BX and then on the stack, where it pops them,
; and gives its results in the same registers. It keeps SI, DI, BP, DS and ES, and leaves the
; direction flag clear.

; DOS starts this with DS = ES = the PSP, and a small stack behind the data.
start:
        push ss
        pop ds
        cld
        call check_machine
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

; Returns only if the program can run here. DS is the data segment, and ES is the PSP.
check_machine:
        ret

; A function calls this when the stack has too little room for it.
stack_overflowed:
        int3

; AL is the exit code.
exit_to_dos:
        mov ah, 0x4C
        int 0x21
        int3
