; Cells on their way to the screen. AX points to them, and DX is their offset in the other segment.

COLUMNS equ 80
; Clears the bit that blinks, which not every card can be told to ignore.
STEADY equ 0x7FFF
CGA_STATUS equ 0x3DA
BEAM_IS_OFF equ 1
FRAME_IS_OVER equ 8

; CX is the copy's segment. Gives the first column that differed in AL, and the count in AH.
update_copy:
        push si
        push di
        mov es, cx
        xchg ax, si
        mov di, dx
        xor ax, ax
        mov cx, COLUMNS
        repe cmpsw
        je .done
        mov al, COLUMNS - 1
        sub al, cl
        ; From the end of the row back to the last difference, and then copy what lies between.
        mov bx, cx
        dec bx
        shl bx, 1
        add si, bx
        add di, bx
        inc cx
        std
        repe cmpsw
        inc cx
        mov ah, cl
        lea si, [si + 2]
        lea di, [di + 2]
        rep movsw
        cld
.done:
        push ds
        pop es
        pop di
        pop si
        ret

; CX cells, and at least one, to the segment BX. Four go at a time, as `loop` is slow.
write_cells:
        push si
        push di
        mov es, bx
        xchg ax, si
        mov di, dx
        mov dx, STEADY
.one:
        test cl, 3
        jz .fours
        lodsw
        and ax, dx
        stosw
        loop .one
.fours:
        shr cx, 1
        shr cx, 1
        jz .done
.four:
        lodsw
        and ax, dx
        stosw
        lodsw
        and ax, dx
        stosw
        lodsw
        and ax, dx
        stosw
        lodsw
        and ax, dx
        stosw
        loop .four
.done:
        push ds
        pop es
        pop di
        pop si
        ret

; The same for an IBM CGA, which shows specks when its memory is used while the beam is on. Each cell
; waits for the start of a line's retrace, unless the whole frame's retrace is under way. A line's
; leaves an 8088 time for just the two short instructions that store the cell.
write_cells_in_retrace:
        push si
        push di
        mov es, bx
        xchg ax, si
        mov di, dx
        mov dx, CGA_STATUS
.next:
        lodsw
        and ax, STEADY
        xchg ax, bx
        cli
.until_on:
        in al, dx
        test al, FRAME_IS_OVER
        jnz .store
        test al, BEAM_IS_OFF
        jnz .until_on
.until_off:
        in al, dx
        shr al, 1
        jnc .until_off
.store:
        xchg ax, bx
        stosw
        sti
        loop .next
        push ds
        pop es
        pop di
        pop si
        ret
