; The first code of a packed program. It checks the machine, unpacks the blocks, puts the segments'
; numbers in, and jumps to the start. pack/packed.rs writes the table that it follows.

; The table comes straight after the PSP. Each segment in it is counted from the PSP.
END_OF_PROGRAM equ 0x100
CODE equ 0x102
DATA equ 0x104
RELOCATIONS equ 0x106
BLOCKS equ 0x108
; A block is three words. A zero ends the list.
SOURCE equ 0
DESTINATION equ 2
METHOD equ 4
BLOCK_BYTES equ 6
; Each relocation is one byte: its distance from the last. A zero ends them.
; This one only moves on, by 15 paragraphs.
FURTHER equ 255

; DOS starts this with DS = ES = the PSP.
unpack:
        cld
        mov ax, ds
        add ax, [END_OF_PROGRAM]
        call check_machine
        mov bx, BLOCKS
.block:
        mov ax, [bx + SOURCE]
        test ax, ax
        jz .unpacked
        push ds
        push bx
        mov dx, ds
        add ax, dx
        add dx, [bx + DESTINATION]
        mov ds, ax
        mov es, dx
        xor si, si
        xor di, di
        call unpack_lz4
        pop bx
        pop ds
        add bx, BLOCK_BYTES
        jmp .block
.unpacked:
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

; One block of LZ4 from DS:SI to ES:DI. A distance of zero ends it.
unpack_lz4:
        mov bp, ds
        mov dx, es
        xor bx, bx
        xor cx, cx
.token:
        lodsb
        mov bl, al
        mov cl, 4
        shr al, cl
        mov cl, al
        cmp al, 15
        je .many_literals
        rep movsb
.distance:
        lodsw
        and bl, 15
        lea cx, [bx + 4]
        cmp bl, 15
        je .long_match
.match:
        xchg ax, si
        neg si
        jz .done
        add si, di
        mov ds, dx
        rep movsb
        mov ds, bp
        xchg ax, si
        jmp .token
.many_literals:
        mov ah, 0
.more_literals:
        lodsb
        add cx, ax
        cmp al, 255
        je .more_literals
        shr cx, 1
        rep movsw
        adc cx, cx
        rep movsb
        jmp .distance
.long_match:
        push ax
        mov ah, 0
.longer_match:
        lodsb
        add cx, ax
        cmp al, 255
        je .longer_match
        pop ax
        jmp .match
.done:
        ret
