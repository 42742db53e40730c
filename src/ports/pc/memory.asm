; Memory outside the data segment.

data_segment:
        mov ax, ds
        ret

code_segment:
        mov ax, FIRST_CODE_SEGMENT
        ret

; Reads in one instruction, so that no interrupt can tear the value.
low:
        xchg ax, bx
        xor ax, ax
        mov es, ax
        les ax, [es:bx]
        mov dx, es
        push ds
        pop es
        ret

; The address of a far static is that of a word which holds its segment.
segment_of:
        xchg ax, bx
        mov ax, [bx]
        ret

; Copies CX bytes to DX:AX from offset BX of the segment that is on the stack.
copy_far:
        push bp
        mov bp, sp
        xchg ax, di
        xchg bx, si
        mov es, dx
        mov ds, [bp + 4]
        shr cx, 1
        rep movsw
        adc cx, cx
        rep movsb
        xchg ax, di
        mov si, bx
        mov ax, ss
        mov ds, ax
        mov es, ax
        pop bp
        ret 2
