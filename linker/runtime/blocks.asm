; Copying, filling and comparing CX bytes. AX is the destination or the first block.

; From DX.
copy_bytes:
        xchg ax, di
        xchg dx, si
        shr cx, 1
        rep movsw
        adc cx, cx
        rep movsb
        xchg ax, di
        mov si, dx
        ret

; From DX, which may overlap.
move_bytes:
        cmp ax, dx
        ja .backwards
        jmp copy_bytes
.backwards:
        xchg ax, di
        xchg dx, si
        add di, cx
        add si, cx
        dec di
        dec si
        std
        rep movsb
        cld
        xchg ax, di
        mov si, dx
        ret

; With DL.
fill_bytes:
        xchg ax, di
        xchg ax, dx
        mov ah, al
        shr cx, 1
        rep stosw
        adc cx, cx
        rep stosb
        mov di, dx
        ret

; With those at DX. Gives -1, 0 or 1.
memcmp:
        xchg ax, si
        xchg dx, di
        cmp ax, ax                      ; With no bytes, they are equal.
        repe cmpsb
        xchg ax, si
        mov di, dx
        mov ax, 0
        je .done
        sbb ax, ax
        or al, 1
.done:
        ret

bcmp:
        jmp memcmp
