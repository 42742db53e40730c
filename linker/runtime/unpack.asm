; The first code of a packed program. It checks the machine, moves the packed stream to the end of the
; program's memory, unpacks it, puts the segments' numbers in, and jumps to the start.

; pack/packed.rs writes this table, which comes straight after the PSP. Segments count from the PSP.
END_OF_PROGRAM equ 0x100
CODE equ 0x102
DATA equ 0x104
RELOCATIONS equ 0x106
STREAM equ 0x108
MOVED_STREAM equ 0x10A
; The stream is moved in so many pieces.
PIECES equ 0x10C
; The code has so many whole pieces.
CODE_PIECES equ 0x10E
PIECE_PARAGRAPHS equ 0x100
CALL_NEAR equ 0xE8
; Each relocation is one byte: its distance from the last. A zero ends them.
; This one only moves on, by 15 paragraphs.
FURTHER equ 255
SPACE equ 32

; DOS starts this with DS = ES = the PSP.
unpack:
        cld
        mov ax, ds
        add ax, [END_OF_PROGRAM]
        call check_machine
        call move_stream
        push ds
        mov ax, ds
        mov dx, ax
        add ax, [MOVED_STREAM]
        add dx, [CODE]
        call inflate
        mov al, SPACE
        call show_at_cursor
        pop ds
        call restore_calls
        mov bp, ds
        add bp, [CODE]
        call relocate
        push ds
        pop es
        mov dx, ds
        add dx, [DATA]
        ; The first 8088s take an interrupt even between these two.
        cli
        mov ss, dx
        mov sp, STACK_TOP
        sti
        xor ax, ax
        push bp
        push ax
        retf

; Returns only if the program can run here. DS is the PSP, and AX is where the program will end.
check_machine:
        ret

; BP is the first code segment.
relocate:
        mov si, [RELOCATIONS]
        mov dx, bp
        xor di, di
        mov cl, 4
.next:
        lodsb
        test al, al
        jz .done
        mov ah, 0
        add di, ax
        cmp al, FURTHER
        je .further
        mov bx, di
        shr bx, cl
        add dx, bx
        and di, 15
        mov es, dx
        add [es:di], bp
        jmp .next
.further:
        sub di, FURTHER
        add dx, 15
        jmp .next
.done:
        ret

; From its last piece to its first, as the two places may overlap.
move_stream:
        push ds
        mov bp, [PIECES]
        mov ax, PIECE_PARAGRAPHS
        mul bp
        mov dx, ds
        add ax, dx
        mov dx, ax
        add ax, [STREAM]
        add dx, [MOVED_STREAM]
.piece:
        sub ax, PIECE_PARAGRAPHS
        sub dx, PIECE_PARAGRAPHS
        mov ds, ax
        mov es, dx
        xor si, si
        xor di, di
        mov cx, 8 * PIECE_PARAGRAPHS
        rep movsw
        dec bp
        jnz .piece
        pop ds
        ret

; The stream has the place of each call's target, which repeats, and not its distance.
restore_calls:
        mov dx, ds
        add dx, [CODE]
        mov si, [CODE_PIECES]
        xor bp, bp
        mov al, CALL_NEAR
.piece:
        dec si
        js .done
        mov es, dx
        xor di, di
        mov cx, 16 * PIECE_PARAGRAPHS - 2
.scan:
        repne scasb
        jne .next
        lea bx, [bp + di]
        sub [es:di], bx
        inc di
        inc di
        sub cx, 2
        ja .scan
.next:
        add dx, PIECE_PARAGRAPHS
        add bp, 16 * PIECE_PARAGRAPHS
        jmp .piece
.done:
        ret

; Turns a stick at the cursor, as an 8088 takes some seconds.
show_life:
        mov bx, .sticks
        mov al, [cs:bx]
        xchg al, [cs:bx + 3]
        xchg al, [cs:bx + 2]
        xchg al, [cs:bx + 1]
        mov [cs:bx], al
        jmp show_at_cursor
.sticks:
        db "|/-\"

; Writes AL through the BIOS, so that it is no part of the program's output. The cursor stays.
show_at_cursor:
        push cx
        push si
        push di
        push ax
        mov ah, 0x0F
        int 0x10
        pop ax
        mov ah, 0x0A
        mov bl, 7
        mov cx, 1
        int 0x10
        pop di
        pop si
        pop cx
        ret
