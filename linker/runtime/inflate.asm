; Unpacks a raw deflate stream (RFC 1951) that pack/packed.rs wrote. It checks nothing.
;
; The next bit is bit CL of the byte at DS:SI, and the next byte goes to ES:DI. The tables lie in the
; stack's segment. A table has a word for each value of the next nine bits: its low byte is a symbol's
; value, and its high byte is the symbol's kind, plus the length of its code, less 8.

LITERAL_TABLE equ 0x1000
DISTANCE_TABLE equ 0x1400
TABLE_WORDS equ 512
; A code of over nine bits goes on in a tree. Each node is a pair of entries.
NODES equ 0x1800
CODE_LENGTHS equ 0x1E00
; The entry of each symbol, without a length.
LITERAL_VALUES equ 0x2000
DISTANCE_VALUES equ LITERAL_VALUES + 2 * 288
DISTANCE_BASES equ 0x2300
DISTANCE_MASKS equ 0x2340
DISTANCE_BITS equ 0x2380
; For each length, the next code to give out, from the top bit down.
NEXT_CODES equ 0x23C0
NEXT_NODE equ 0x23E0
THIS_TABLE equ 0x23E2

; The kinds of entry, after the plain one. Each spans eight either way.
SHORT_MATCH equ 0x20
LONG_MATCH equ 0x40
NODE equ 0x70
; A block starts this far into its segment, so that a match can reach all of the window.
WINDOW equ 0x8000

; From the segment AX to the segment DX.
inflate:
        push ax
        push dx
        call describe_symbols
        pop dx
        pop ds
        sub dx, 0x800
        mov es, dx
        mov di, WINDOW
        xor si, si
        xor cx, cx
.block:
        call show_life
        call advance_segments
        mov al, 3
        call take_bits
        push ax
        shr al, 1
        jnz .coded
        call copy_stored_block
        jmp .ended
.coded:
        call make_tables
        call decode_block
.ended:
        pop ax
        test al, 1
        jz .block
        ret

advance_segments:
        push cx
        mov cl, 4
        mov ax, si
        shr ax, cl
        mov dx, ds
        add dx, ax
        mov ds, dx
        and si, 15
        lea ax, [di - WINDOW]
        shr ax, cl
        mov dx, es
        add dx, ax
        mov es, dx
        and di, WINDOW + 15
        pop cx
        ret

copy_stored_block:
        add cl, 7
        call settle
        lodsw
        xchg ax, cx
        lodsw
        rep movsb
        ret

; Brings CL back to between 0 and 7.
settle:
        mov al, cl
        and cl, 7
        cbw
        sar ax, 1
        sar ax, 1
        sar ax, 1
        add si, ax
        ret

; Gives the next AL bits, at most nine.
take_bits:
        push bx
        mov bx, [si]
        shr bx, cl
        add cl, al
        push cx
        mov cl, al
        mov ax, 0xFFFF
        shl ax, cl
        not ax
        and bx, ax
        pop cx
        call settle
        xchg ax, bx
        pop bx
        ret

; Nearly all the time goes here, so `settle` is written out where it is needed most.
decode_block:
        mov bh, 0
        jmp .symbol
.carry:
        inc si
        sub cl, 8
        jns .literal
        dec si
        dec si
        and cl, 7
.literal:
        stosb
.symbol:
        mov bp, [si]
        inc si
        shr bp, cl
        and bp, TABLE_WORDS - 1
        shl bp, 1
        mov ax, [bp + LITERAL_TABLE]
.found:
        add cl, ah
        cmp cl, 8
        jb .literal
        cmp ah, SHORT_MATCH - 8
        jl .carry
        cmp ah, LONG_MATCH - 8
        jge .rare
        cbw
        xchg ax, dx
        mov al, cl
        and cl, 7
        sub al, SHORT_MATCH
        cbw
        sar ax, 1
        sar ax, 1
        sar ax, 1
        add si, ax
.distance:
        mov bp, [si]
        inc si
        shr bp, cl
        and bp, TABLE_WORDS - 1
        shl bp, 1
        mov ax, [bp + DISTANCE_TABLE]
        add cl, ah
        cmp cl, 8
        jae .unusual_distance
.distance_found:
        mov bl, al
        mov ax, [si + 1]
        shr ax, cl
        mov ch, al
        lodsw
        shr ax, cl
        mov ah, ch
        and ax, [ss:bx + DISTANCE_MASKS]
        add ax, [ss:bx + DISTANCE_BASES]
        add cl, [ss:bx + DISTANCE_BITS]
        ; SI has gone on by 16 bits, of which CL says how many were not used.
        jns .used_all
        dec si
        cmp cl, 0xF8
        sbb si, 0
.used_all:
        and cl, 7
        xchg cx, dx
        xchg ax, si
        neg si
        add si, di
        mov bp, ds
        push es
        pop ds
        rep movsb
        mov ds, bp
        xchg ax, si
        mov cl, dl
        jmp .symbol
.unusual_distance:
        cmp ah, NODE
        jl .distance_carry
        call follow_tree
        cmp cl, 8
        jb .distance_found
.distance_carry:
        inc si
        sub cl, 8
        jns .distance_found
        dec si
        dec si
        and cl, 7
        jmp .distance_found
.rare:
        cmp ah, NODE
        jl .long_match
        call follow_tree
        jmp .found
.long_match:
        mov dl, al
        sub cl, LONG_MATCH
        call settle
        dec dl
        js .done
        call long_length
        jmp .distance
.done:
        ret

; AX is a node, whose high byte has been added to CL. Gives the leaf, and CL may then be 8.
follow_tree:
        sub cl, ah
        inc cl
.next:
        cmp cl, 8
        jb .bit
        inc si
        mov cl, 0
.bit:
        and ah, 1
        xchg ax, bp
        mov al, [si]
        inc cl
        shr al, cl
        rcl bp, 1
        shl bp, 1
        mov ax, [bp + NODES]
        cmp ah, NODE
        jge .next
        ret

; From a length's number in DL, which is 8 or more, to the length in DX.
long_length:
        cmp dl, 28
        je .longest
        mov al, dl
        shr al, 1
        shr al, 1
        dec al
        and dx, 3
        add dx, 4
        xchg al, cl
        shl dx, cl
        xchg al, cl
        call take_bits
        add dx, ax
        add dx, 3
        ret
.longest:
        mov dx, 258
        ret

; AL is 1 for the fixed codes, and 2 for those that the block describes.
make_tables:
        push es
        push di
        push ss
        pop es
        mov word [ss:NEXT_NODE], NODE * 256
        dec al
        jz .fixed
        call read_code_lengths
        jmp .build
.fixed:
        call fix_code_lengths
.build:
        push bx
        xchg ax, dx
        lea bp, [bx + CODE_LENGTHS]
        mov bx, DISTANCE_VALUES
        mov di, DISTANCE_TABLE
        call build_table
        pop ax
        mov bp, CODE_LENGTHS
        mov bx, LITERAL_VALUES
        mov di, LITERAL_TABLE
        call build_table
        pop di
        pop es
        ret

; This and the next give the number of literals and lengths in BX, and that of distances in DX.
fix_code_lengths:
        push cx
        mov di, CODE_LENGTHS
        mov al, 8
        mov cx, 144
        rep stosb
        mov al, 9
        mov cl, 112
        rep stosb
        mov al, 7
        mov cl, 24
        rep stosb
        mov al, 8
        mov cl, 8
        rep stosb
        mov al, 5
        mov cl, 32
        rep stosb
        pop cx
        mov bx, 288
        mov dx, 32
        ret

read_code_lengths:
        mov al, 5
        call take_bits
        add ax, 257
        push ax
        mov al, 5
        call take_bits
        inc ax
        push ax
        call read_code_of_lengths
        pop dx
        pop bx
        push dx
        add dx, bx
        add dx, CODE_LENGTHS
        mov di, CODE_LENGTHS
.next:
        mov bp, [si]
        shr bp, cl
        and bp, TABLE_WORDS - 1
        shl bp, 1
        mov bp, [bp + DISTANCE_TABLE]
        mov ax, bp
        inc si
        add cl, ah
        call settle
        xchg ax, bp
        shr al, 1
        call store_code_lengths
        cmp di, dx
        jb .next
        pop dx
        ret

; AL is a length, or from 16 on a repeat.
store_code_lengths:
        cmp al, 16
        jae .repeat
        stosb
        ret
.repeat:
        push dx
        mov dl, [es:di - 1]
        mov bp, 3
        sub al, 14
        cmp al, 2
        je .count
        mov dl, 0
        cmp al, 3
        je .count
        mov al, 7
        mov bp, 11
.count:
        call take_bits
        add ax, bp
        push cx
        xchg ax, cx
        mov al, dl
        rep stosb
        pop cx
        pop dx
        ret

; The code in which the lengths are written borrows the distances' table.
read_code_of_lengths:
        mov al, 4
        call take_bits
        add ax, 4
        xchg ax, dx
        mov bx, .order
.next:
        xor ax, ax
        dec dx
        js .store
        mov al, 3
        call take_bits
.store:
        mov bp, [cs:bx]
        inc bx
        and bp, 0xFF
        mov [bp + CODE_LENGTHS], al
        cmp bp, 15
        jne .next
        mov ax, 19
        mov bp, CODE_LENGTHS
        mov bx, DISTANCE_VALUES
        mov di, DISTANCE_TABLE
        jmp build_table
.order:
        db 16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15

; Fills the table at DI for AX symbols, whose lengths are at BP and whose values are at BX.
build_table:
        push ds
        push si
        push cx
        push ss
        pop ds
        mov si, bp
        xchg ax, dx
        mov [THIS_TABLE], di
        xor ax, ax
        mov cx, TABLE_WORDS
        rep stosw
        mov di, NEXT_CODES
        mov cl, 16
        rep stosw
        mov cx, dx
        push si
.count:
        lodsb
        mov di, ax
        shl di, 1
        inc word [di + NEXT_CODES]
        loop .count
        pop si
        mov di, NEXT_CODES + 2
        xor ax, ax
        mov cl, 15
.first_code:
        mov bp, [di]
        stosw
        shl bp, cl
        add ax, bp
        loop .first_code
        mov cx, dx
.symbol:
        lodsb
        test al, al
        jz .unused
        push bx
        push cx
        push si
        mov dx, [bx]
        call enter_symbol
        pop si
        pop cx
        pop bx
.unused:
        inc bx
        inc bx
        loop .symbol
        pop cx
        pop si
        pop ds
        ret

; Gives the next code of length AL to the entry in DX.
enter_symbol:
        cbw
        mov si, ax
        shl si, 1
        mov cl, 16
        sub cl, al
        mov bx, 1
        shl bx, cl
        mov bp, [si + NEXT_CODES]
        add [si + NEXT_CODES], bx
        ; The stream holds a code's top bit first, so its place has the bits the other way round.
        mov di, [THIS_TABLE]
        lea si, [di + 2 * TABLE_WORDS]
        mov bx, 2
        mov cx, ax
        sub al, 9
        jle .reverse
        mov cl, 9
.reverse:
        shl bp, 1
        jnc .zero
        add di, bx
.zero:
        shl bx, 1
        loop .reverse
        test al, al
        jg .long
        add dh, al
        inc dh
.fill:
        mov [di], dx
        add di, bx
        cmp di, si
        jb .fill
        ret
.long:
        mov cl, al
.step:
        mov bx, [di]
        test bx, bx
        jnz .has_node
        mov bx, [NEXT_NODE]
        inc word [NEXT_NODE]
        mov [di], bx
        lea si, [bx - NODE * 256]
        shl si, 1
        shl si, 1
        mov word [si + NODES], 0
        mov word [si + NODES + 2], 0
.has_node:
        and bh, 1
        shl bp, 1
        rcl bx, 1
        shl bx, 1
        lea di, [bx + NODES]
        loop .step
        mov [di], dx
        ret

; Fills the tables that every block shares.
describe_symbols:
        push ss
        pop es
        mov di, LITERAL_VALUES
        xor ax, ax
.literal:
        stosw
        inc al
        jnz .literal
        ; The end of a block is the first long match.
        mov ax, LONG_MATCH * 256
        stosw
        mov ax, SHORT_MATCH * 256 + 3
.short_match:
        stosw
        inc ax
        cmp al, 11
        jb .short_match
        mov ax, LONG_MATCH * 256 + 9
.long_match:
        stosw
        inc ax
        cmp al, 32
        jb .long_match
        ; A distance's value is twice its symbol. Its extra bits are counted from -16.
        xor bp, bp
        mov dx, 1
.distance:
        mov ax, bp
        stosw
        xchg ax, cx
        shr cx, 1
        shr cx, 1
        jz .bits
        dec cx
.bits:
        mov ax, 1
        shl ax, cl
        sub cl, 16
        mov [bp + DISTANCE_BITS], cl
        mov [bp + DISTANCE_BASES], dx
        add dx, ax
        dec ax
        mov [bp + DISTANCE_MASKS], ax
        inc bp
        inc bp
        cmp bp, 64
        jb .distance
        ret
