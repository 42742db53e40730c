; What the 8086 has no instruction for. A first 32-bit operand is in DX:AX, and a second in BX:CX.

; Most numbers are small, so a high word of 0 or -1 is spared its multiplication.
multiply_32:
        push si
        xor si, si
        inc dx
        jz .first_negative
        dec dx
        jz .second
        xchg ax, si
        xchg ax, dx
        mul cx
        xchg ax, si
        jmp .second
.first_negative:
        sub si, cx
.second:
        inc bx
        jz .second_negative
        dec bx
        jz .low
        xchg ax, bx
        mul bx
        add si, ax
        xchg ax, bx
        jmp .low
.second_negative:
        sub si, ax
.low:
        mul cx
        add dx, si
        pop si
        ret

; The first factor is in BX:CX:DX:AX, and the second on the stack. Adds and doubles, a bit at a time.
multiply_64:
        push si
        push di
        push bp
        mov bp, sp
        push bx
        push cx
        push dx
        push ax
        xor ax, ax
        xor dx, dx
        xor cx, cx
        xor bx, bx
        mov si, 64
.next:
        shl ax, 1
        rcl dx, 1
        rcl cx, 1
        rcl bx, 1
        shl word [bp + 8], 1
        rcl word [bp + 10], 1
        rcl word [bp + 12], 1
        rcl word [bp + 14], 1
        jnc .counted
        add ax, [bp - 8]
        adc dx, [bp - 6]
        adc cx, [bp - 4]
        adc bx, [bp - 2]
.counted:
        dec si
        jnz .next
        mov sp, bp
        pop bp
        pop di
        pop si
        ret 8

; Gives the quotient in DX:AX, and the remainder in BX:CX.
divide_32:
        test bx, bx
        jnz .long_divisor
        cmp dx, cx
        jb .short_quotient
        xchg ax, bx
        xchg ax, dx
        div cx
        xchg ax, bx
.short_quotient:
        div cx
        mov cx, dx
        mov dx, bx
        xor bx, bx
        ret
        ; The quotient fits a word, so 16 steps of long division find it. SI:DX is the remainder.
.long_divisor:
        push si
        push di
        xor si, si
        mov di, 16
.next:
        shl ax, 1
        rcl dx, 1
        rcl si, 1
        sub dx, cx
        sbb si, bx
        jc .too_much
        inc ax
        jmp .counted
.too_much:
        add dx, cx
        adc si, bx
.counted:
        dec di
        jnz .next
        mov cx, dx
        mov bx, si
        xor dx, dx
        pop di
        pop si
        ret

; The same with signs. The remainder has the dividend's.
divide_signed_32:
        test bx, bx
        jns .positive_divisor
        neg bx
        neg cx
        sbb bx, 0
        call divide_signed_32_by_magnitude
        jmp negate_32
.positive_divisor:
        jmp divide_signed_32_by_magnitude

divide_signed_32_by_magnitude:
        test dx, dx
        js .negative
        jmp divide_32
.negative:
        call negate_32
        call divide_32
        neg bx
        neg cx
        sbb bx, 0
        jmp negate_32

negate_32:
        neg dx
        neg ax
        sbb dx, 0
        ret

; AX by DX, giving the quotient in AX and the remainder in DX. `idiv` faults on a quotient of -32768.
divide_signed_16:
        mov cx, dx
        dec dx
        jz .done
        cwd
        idiv cx
.done:
        ret

; The three shifts are by CL, which is under 32. Each takes the bits that cross between the words
; from a second shift, by 16 less the count. The 8086 does not cut a count short.
shift_left_32:
        cmp cl, 16
        jb .within
        sub cl, 16
        shl ax, cl
        xchg ax, dx
        xor ax, ax
        ret
.within:
        mov bx, ax
        shl ax, cl
        shl dx, cl
        neg cl
        add cl, 16
        shr bx, cl
        or dx, bx
        ret

shift_right_32:
        cmp cl, 16
        jb .within
        sub cl, 16
        xchg ax, dx
        shr ax, cl
        xor dx, dx
        ret
.within:
        mov bx, dx
        shr dx, cl
        jmp shift_right_low_word

shift_right_signed_32:
        cmp cl, 16
        jb .within
        sub cl, 16
        xchg ax, dx
        sar ax, cl
        cwd
        ret
.within:
        mov bx, dx
        sar dx, cl
        jmp shift_right_low_word

; BX is the high word as it was.
shift_right_low_word:
        shr ax, cl
        neg cl
        add cl, 16
        shl bx, cl
        or ax, bx
        ret

; The counts are of AX, and are given in AL.
count_ones:
        xchg ax, dx
        mov al, 0
        test dx, dx
        jz .done
.next:
        inc ax
        mov cx, dx
        dec cx
        and dx, cx                      ; This clears the lowest one.
        jnz .next
.done:
        ret

count_leading_zeros:
        xchg ax, dx
        mov al, 16
        test dx, dx
        jz .done
.next:
        dec ax
        shr dx, 1
        jnz .next
.done:
        ret

count_trailing_zeros:
        xchg ax, dx
        mov al, -1
        stc                             ; A seventeenth bit, which ends the count at 16.
        rcr dx, 1
        jc .found
.next:
        inc ax
        shr dx, 1
        jnc .next
.found:
        inc ax
        ret

reverse_bits:
        xchg ax, dx
        mov cx, 16
.next:
        shr dx, 1
        rcl ax, 1
        loop .next
        ret
